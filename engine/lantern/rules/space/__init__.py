"""S.P.A.C.E.: five stats, and pools of dice in which ones cancel successes."""

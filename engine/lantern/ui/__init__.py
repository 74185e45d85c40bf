"""Events in words, and the terminal, plain and JSON front ends."""

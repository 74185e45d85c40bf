"""No rule system: the story's own variables, dice and routines are all the rules there are."""

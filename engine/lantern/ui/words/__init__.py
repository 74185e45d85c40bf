"""Events and prompts put into words, once, for every front end and for the transcript."""

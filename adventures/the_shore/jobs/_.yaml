# One job to a file.
routines: {}

# One job to a file.

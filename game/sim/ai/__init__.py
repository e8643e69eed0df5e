"""The enemies' minds. Each reads the state, and answers with a Command."""

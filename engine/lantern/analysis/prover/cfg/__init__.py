"""The story as a control-flow graph: a second reading of `machine.flow`, which the tests hold it to."""

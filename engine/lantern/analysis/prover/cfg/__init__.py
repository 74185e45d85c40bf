"""The story as a control-flow graph: a second reading of `machine.interpreter`, which the tests hold it to."""

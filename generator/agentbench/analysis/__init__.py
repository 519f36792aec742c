"""Pure functions over stored runs: statistics, the gate, history and limitations."""

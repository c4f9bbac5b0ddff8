"""The CONFL protocol, the chase sheet and their figures."""

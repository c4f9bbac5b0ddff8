"""The parts of a document, each made from a night, its systems and a design."""

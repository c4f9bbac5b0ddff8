# The parts of `build --only` are named as they are in `data/vocabulary.yaml`.

# How Swedish messages name our fixed values. Each must be a spelling in `data/vocabulary.yaml`.
front: fram
back: bak

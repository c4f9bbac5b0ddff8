"""What no combat system owns: the page frame, cards, stat blocks and handouts."""

background(black) then paint { complete_to(objects(mixed_loose) | graft, exact); }

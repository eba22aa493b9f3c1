background(black) then paint { green where swell(all, 2) | edge(all); }

background(black) then repeat { paint { solid | circulate(1) | drop(black) where border and not scene; } }

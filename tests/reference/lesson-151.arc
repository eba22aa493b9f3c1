background(black) then paint { outside(motley) | flood(scene | unlike(scene | outside(motley))) where not scene; }

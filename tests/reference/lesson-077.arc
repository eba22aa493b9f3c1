background(black) then paint { keep(azure); drop(grey) | pace(scene | drop(grey) | carry(scene | keep(azure), scene | keep(grey))); }

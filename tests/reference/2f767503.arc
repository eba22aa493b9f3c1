background(colour) then paint { orange where keep(yellow) | objects(strict) | lying(on, scene | keep(maroon) | ray(toward(scene | keep(grey)))) | union; }

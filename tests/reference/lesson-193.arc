background(black) then keep(grey) | crop then project(earlier | drop(grey) | objects(plain) | compass(pointing | opposite) | reduce(2, 2)) | inside(scene)

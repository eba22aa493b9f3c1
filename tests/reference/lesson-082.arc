background(colour) then keep(colour_at(up_left)) then paint { objects(plain) | each(spokes(pointing)) | union; }

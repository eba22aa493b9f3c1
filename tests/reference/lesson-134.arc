background(black) then paint { green where objects(plain) | each(swell(all, area | minus(1)) | outline) | union; }

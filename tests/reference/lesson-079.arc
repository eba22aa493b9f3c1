background(colour) then paint { scene; magenta where objects(plain) | each(swell(right, height)) | union; maroon where objects(plain) | each(swell(down, width)) | union; }

background(maroon) then paint { azure where objects(plain) | lying(on, prune(clear)) | union; }

background(colour) then paint { objects(plain) | each(centre) | union | ray(horizontal) where objects(plain) | each(centre) | union | ray(vertical); }

background(colour) then paint { objects(mixed) | filter(area, largest) | top | complete(rotated); }

background(colour) then window(solid | differing(scene | regular | solid))

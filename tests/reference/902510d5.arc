background(black)
then main
then add(earlier | inside(solid | corners) | swell(straight, earlier | outside(scene) | area | minus(2)) | recolour(earlier | outside(scene) | outside(solid | corners) | colour))

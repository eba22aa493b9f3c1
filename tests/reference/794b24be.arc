background(black)
then show([222/.2./...]) | first(scene | area, up)

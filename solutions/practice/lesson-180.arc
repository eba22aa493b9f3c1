background(orange)
then panels | chart(colours, up)

background(orange)
then objects(strict) | each(recolour(area { 2: maroon, 3: slack { 0: red, _: yellow }, 4: azure, 5: green, 6: grey })) | union

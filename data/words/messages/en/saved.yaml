# What other tools keep in their own data files
shape: "{name:quoted} is not in the shape that its tool writes. Save it again in that tool."

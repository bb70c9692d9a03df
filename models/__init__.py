"""The gallery's source: a modelling kit, one recipe a model, and the files built from them."""

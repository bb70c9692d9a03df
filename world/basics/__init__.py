"""Words that every layer uses: directions, styles, colours, mistakes and file names."""

"""Today's programs with the released ones. `.ci/wide release` builds both and runs these."""

"""주식회사 가온누리랩, the fictional company behind `--demo`. Its people, assets and rules are all invented."""

"""The company's documents and the statutes: how they are stored, searched and quoted."""

def open_embedder(settings):
    return None


def open_model(settings, spent):
    return None

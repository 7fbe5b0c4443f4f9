from bot.channels.messenger.checks import check_messenger

__all__ = ["check_messenger"]

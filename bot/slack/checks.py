from bot.channels.slack.checks import check_slack

__all__ = ["check_slack"]

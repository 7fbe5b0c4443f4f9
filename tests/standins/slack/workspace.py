"""People talking in the stand-in Slack, and the events that this sends to the bot."""

import hmac
import json
import time
import uuid
from urllib.parse import urlencode

from tests.standins.platform import wait_for
from tests.standins.slack.api import APP_TOKEN, BOT_TOKEN, BOT_USER, SIGNING_SECRET, TEAM, WebApi
from tests.standins.slack.limits import nodes, visible


class Slack(WebApi):
    def environment(self):
        way_in = {"SLACK_APP_TOKEN": APP_TOKEN} if self.socket else {"SLACK_SIGNING_SECRET": SIGNING_SECRET}
        return {"SLACK_API_URL": f"{self.url}/api/", "SLACK_BOT_TOKEN": BOT_TOKEN, **way_in}

    def thread(self, *members, **flags):
        """In a new channel. Its first member speaks."""
        members = members or [self.person()]
        return Thread(self, self.channel(*members, **flags), members[0])

    def dm(self, user=None):
        user = user or self.person()
        return Thread(self, self.dm_of(user), user)

    def post(self, body, *, secret=SIGNING_SECRET, age=0, **headers):
        stamp = str(int(time.time()) - age)
        signature = hmac.new(secret.encode(), f"v0:{stamp}:{body}".encode(), "sha256").hexdigest()
        kind = "application/json" if body.startswith("{") else "application/x-www-form-urlencoded"
        signed = {"Content-Type": kind, "X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={signature}"}
        return self.bot.post("/slack/events", content=body, headers=signed | headers)

    def envelope(self, event):
        external = self.channels.get(event.get("channel"), {}).get("is_ext_shared", False)
        event = {"event_ts": event.get("ts") or self.next_ts(), **event}
        ids = {"team_id": TEAM, "event_id": f"Ev{uuid.uuid4().hex}"}
        return {"type": "event_callback", **ids, "is_ext_shared_channel": external, "event": event}

    def send(self, *events, **headers):
        for event in events:
            self._deliver("events_api", self.envelope(event), headers)

    def click(self, user, action, *, team=TEAM, **where):
        clicked = {"action_ts": self.next_ts(), **action}
        payload = {"type": "block_actions", "user": {"id": user}, "team": {"id": team}, "actions": [clicked], **where}
        trigger = uuid.uuid4().hex
        self.triggers[trigger] = user, time.monotonic()
        self.interact(payload | {"trigger_id": trigger})

    def interact(self, payload):
        """Gives what the bot's ack holds."""
        return self._deliver("interactive", payload, {})

    def modal(self, user):
        """The one that opens for this user next."""
        return Modal(self, user, wait_for(lambda: self.modals.get(user)))

    def _deliver(self, kind, payload, headers):
        if self.socket:
            envelope = self.socket.push(kind, payload)
            wait_for(lambda: envelope in self.socket.acked)
            return self.socket.acked[envelope]
        body = json.dumps(payload)
        response = self.post(body if kind == "events_api" else urlencode({"payload": body}), **headers)
        assert response.status_code == 200, response.text
        return response.json() if response.text else {}


class Modal:
    """An open form. Its fields go by their labels."""

    def __init__(self, slack, user, view):
        self.slack, self.user, self.view = slack, user, view
        self.values = {}
        self._take_initial_values()

    def add(self, label):
        menus = [node for block in self.view["blocks"] if block["type"] == "actions" for node in block["elements"]]
        menu, option = next((menu, each) for menu in menus for each in menu["options"] if each["text"]["text"] == label)
        action = {"action_id": menu["action_id"], "selected_option": option}
        self.slack.click(self.user, action, view=self._with_state(), container={"type": "view"})
        wait_for(lambda: self.slack.modals[self.user]["hash"] != self.view["hash"])
        self.view = self.slack.modals[self.user]
        self._take_initial_values()

    def submit(self):
        """Gives the errors that the bot marks. With none, the modal closes."""
        payload = {"type": "view_submission", "user": {"id": self.user}, "team": {"id": TEAM}}
        errors = self.slack.interact(payload | {"view": self._with_state()}).get("errors", {})
        labels = {block["block_id"]: label for label, block in self._inputs().items()}
        if not errors:
            self.slack.modals.pop(self.user, None)
        return {labels[block]: text for block, text in errors.items()}

    def _inputs(self):
        return {block["label"]["text"]: block for block in self.view["blocks"] if block["type"] == "input"}

    def _take_initial_values(self):
        for label, block in self._inputs().items():
            picked = block["element"].get("initial_option")
            self.values.setdefault(label, picked["text"]["text"] if picked else block["element"].get("initial_value"))

    def _with_state(self):
        state = {}
        for label, value in self.values.items():
            block = self._inputs()[label]
            element = block["element"]
            options = {option["text"]["text"]: option for option in element.get("options", ())}
            held = {"selected_option": value and options[value]} if options else {"value": value}
            state[block["block_id"]] = {element["action_id"]: {"type": element["type"], **held}}
        return self.view | {"state": {"values": state}}


class Thread:
    """A channel's thread, or the top level of a DM while it has no root."""

    def __init__(self, slack, channel, user, root=None):
        self.slack, self.channel, self.user, self.root = slack, channel, user, root

    def write(self, text, *, by=None, mention=True, **fields):
        """Gives the message's events, unsent. A mention in a channel has two."""
        info = self.slack.channels[self.channel]
        kind = "im" if info.get("is_im") else "mpim" if info.get("is_mpim") else "channel"
        mention = mention and kind != "im"
        message = {"user": by or self.user, "text": f"<@{BOT_USER}> {text}" if mention else text, **fields}
        message |= {"ts": self.slack.next_ts()} | ({"thread_ts": self.root} if self.root else {})
        self.slack.messages[self.channel].append(message)
        self.root = self.root or (None if kind == "im" else message["ts"])
        event = message | {"channel": self.channel}
        return [event | {"type": "message", "channel_type": kind}, *[event | {"type": "app_mention"}] * mention]

    def say(self, text, **how):
        events = self.write(text, **how)
        self.slack.send(*events)
        return events

    def ask(self, text, **how):
        """Gives the text of the next reply."""
        before = len(self.posts)
        self.say(text, **how)
        return self.wait(before + 1)[before]

    def wait(self, count, seconds=20):
        wait_for(lambda: len(self.posts) >= count, seconds)
        return self.replies

    @property
    def posts(self):
        stored = [each for each in list(self.slack.messages[self.channel]) if "files" not in each]
        return [each for each in stored if each["user"] == BOT_USER and each.get("thread_ts") == self.root]

    @property
    def replies(self):
        return [visible(post) for post in self.posts]

    def button(self, label):
        """The latest one with this in its label, and the message that holds it."""
        for post in reversed(self.posts):
            for node in nodes(post.get("blocks")):
                for each in (node, node.get("positive_button"), node.get("negative_button")):
                    if each and "action_id" in node and "value" in each and label in each["text"]["text"]:
                        return {"action_id": node["action_id"], "value": each["value"]}, post
        return None

    def press(self, label, *, by=None, times=1, **how):
        action, post = self.button(label)
        container = {"type": "message", "message_ts": post["ts"], "channel_id": self.channel, "thread_ts": self.root}
        for _ in range(times):
            self.slack.click(by or self.user, action, container=container, **how)

"""Slack's Web API over a small workspace. It grants the manifest's scopes and no others."""

import itertools
import json
import re
import time

from bot.slack.manifest import OPTIONAL_SCOPES, SCOPES
from tests.standins.platform import Platform, Result
from tests.standins.slack.limits import error_in

TEAM, BOT_USER, BOT_ID = "T0HOME", "U0BOT", "B0BOT"
BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-stand-in", "xapp-stand-in", "stand-in-signing-secret"
PAGE_SIZE, TRIGGER_SECONDS = 15, 3
NEEDS = {
    "assistant.threads.setSuggestedPrompts": "assistant:write",
    "conversations.open": "im:write",
    "files.completeUploadExternal": "files:write",
    "files.getUploadURLExternal": "files:write",
    "reactions.add": "reactions:write",
    "reactions.remove": "reactions:write",
    "usergroups.list": "usergroups:read",
    "users.conversations": "im:read",
    "users.info": "users:read",
    "users.list": "users:read",
    "users.lookupByEmail": "users:read.email",
}


class Refusal(Exception):
    pass


def error(code):
    return Result({"ok": False, "error": code})


def throttled(seconds):
    return Result({"ok": False, "error": "ratelimited"}, 429, {"Retry-After": seconds})


class WebApi(Platform):
    def __init__(self):
        super().__init__()
        self.scopes = set(SCOPES | OPTIONAL_SCOPES)
        self.groups = {}  # names by id
        self.users = {BOT_USER: {"id": BOT_USER, "team_id": TEAM, "is_bot": True, "profile": {}}}
        self.channels, self.members, self.messages = {}, {}, {}
        self.whispers, self.homes, self.prompts = [], {}, {}
        self.triggers, self.modals = {}, {}  # by trigger: its user and time; by user: the open modal
        self.busy = {}  # by (channel, ts): the working sign that is showing
        self.files = {}  # by id: its name, length and content, and once it is shared, where
        self.socket = None
        self._numbers, self._clock = itertools.count(1), 0

    def person(self, email=None, **flags):
        user = f"U{next(self._numbers):05}"
        profile = {"email": email or f"{user.lower()}@example.com", "real_name": f"Member {user}"}
        self.users[user] = {"id": user, "team_id": TEAM, "profile": profile, **flags}
        return user

    def channel(self, *members, **flags):
        channel = f"{'D' if flags.get('is_im') else 'C'}{next(self._numbers):05}"
        self.channels[channel] = {"id": channel, "name": channel.lower(), "is_member": True, **flags}
        self.members[channel], self.messages[channel] = [BOT_USER, *members], []
        return channel

    def dm_of(self, user):
        with self.lock:
            found = [each["id"] for each in self.channels.values() if each.get("user") == user]
            return found[0] if found else self.channel(user, is_im=True, user=user)

    def next_ts(self):
        with self.lock:
            self._clock = max(self._clock + 1, time.time_ns() // 1000)
            return f"{self._clock // 10**6}.{self._clock % 10**6:06}"

    def carry_out(self, call):
        if call.method == "upload":
            self.files[call.arguments["id"]]["content"] = call.arguments["content"]
            return Result("OK")
        try:
            if call.token != (APP_TOKEN if call.method == "apps.connections.open" else BOT_TOKEN):
                raise Refusal("invalid_auth")
            if call.method in NEEDS and NEEDS[call.method] not in self.scopes:
                raise Refusal("missing_scope")
            if call.method.startswith(("chat.", "views.")) and (code := error_in(call.method, call.arguments)):
                raise Refusal(code)
            channel = call.arguments.get("channel") or call.arguments.get("channel_id")
            if channel and channel not in self.channels:
                raise Refusal("channel_not_found")
            fields = getattr(self, "_" + call.method.replace(".", "_").lower())(**call.arguments)
        except Refusal as refusal:
            self.refusals.append(f"{call.method} {refusal}")
            return error(str(refusal))
        return Result({"ok": True, **(fields or {})}, headers={"X-OAuth-Scopes": ",".join(self.scopes)})

    def _auth_test(self):
        return {"team": "Example", "team_id": TEAM, "enterprise_id": "E0HOME", "user_id": BOT_USER, "bot_id": BOT_ID}

    def _apps_connections_open(self, **_):
        return {"url": self.socket.url}

    def _files_getuploadurlexternal(self, filename, length):
        file = f"F{next(self._numbers):05}"
        self.files[file] = {"name": filename, "length": int(length)}
        return {"file_id": file, "upload_url": f"{self.url}/files/upload?id={file}"}

    def _files_completeuploadexternal(self, files, channel_id, thread_ts=None):
        [listed] = json.loads(files)
        file = self.files[listed["id"]]
        if len(file.get("content", b"")) != file["length"] or "channel" in file:
            raise Refusal("file_not_found")
        file.update(channel=channel_id, thread_ts=thread_ts)
        self._chat_postmessage(channel_id, thread_ts=thread_ts, text="", files=[listed])

    def _users_info(self, user):
        if user not in self.users:
            raise Refusal("user_not_found")
        return {"user": self.users[user]}

    def _usergroups_list(self):
        return {"usergroups": [{"id": group, "name": name} for group, name in self.groups.items()]}

    def _users_list(self, **paging):
        return _page("members", list(self.users.values()), **paging)

    def _users_conversations(self, types, exclude_archived=None, **paging):
        listed = [info for info in self.channels.values() if _type_of(info) in types.split(",")]
        return _page("channels", listed, **paging)

    def _users_lookupbyemail(self, email):
        for user in self.users.values():
            if user["profile"].get("email") == email and not user.get("deleted"):
                return {"user": user}
        raise Refusal("users_not_found")

    def _conversations_info(self, channel):
        return {"channel": self.channels[channel]}

    def _conversations_members(self, channel, **paging):
        return _page("members", self.members[channel], **paging)

    def _conversations_open(self, users):
        return {"channel": {"id": self.dm_of(users)}}

    def _conversations_history(self, channel, **options):
        said = self.messages[channel]
        threads = {
            each.get("thread_ts"): {"thread_ts": each.get("thread_ts"), "latest_reply": each["ts"]} for each in said
        }
        top_level = [each | threads.get(each["ts"], {}) for each in said[::-1] if not each.get("thread_ts")]
        return _read(top_level, **options)

    def _conversations_replies(self, channel, ts, **options):
        return _read([each for each in self.messages[channel] if ts in (each["ts"], each.get("thread_ts"))], **options)

    def _chat_postmessage(self, channel, **content):
        if self.channels[channel].get("is_archived"):
            raise Refusal("is_archived")
        if not re.fullmatch(r"[\w-]+", content.get("metadata", {}).get("event_type", "")):
            content.pop("metadata", None)
        message = content | {"user": BOT_USER, "bot_id": BOT_ID, "ts": self.next_ts()}
        self.messages[channel].append(message)
        return {"channel": channel, "ts": message["ts"]}

    def _chat_update(self, channel, ts, **content):
        next(message for message in self.messages[channel] if message["ts"] == ts).update(content)

    def _chat_postephemeral(self, channel, user, **content):
        if user not in self.members[channel]:
            raise Refusal("user_not_in_channel")
        self.whispers.append((user, content))

    def _views_publish(self, user_id, view):
        self.homes[user_id] = view

    def _views_open(self, trigger_id, view):
        if trigger_id not in self.triggers:
            raise Refusal("invalid_trigger_id")
        user, pressed_at = self.triggers.pop(trigger_id)
        if time.monotonic() - pressed_at > TRIGGER_SECONDS:
            raise Refusal("expired_trigger_id")
        self.modals[user] = view | {"id": f"V{next(self._numbers):05}", "hash": self.next_ts()}

    def _views_update(self, view_id, view, hash=None):
        user = next((user for user, modal in self.modals.items() if modal["id"] == view_id), None)
        if not user or hash not in (None, self.modals[user]["hash"]):
            raise Refusal("hash_conflict" if user else "not_found")
        self.modals[user] = view | {"id": view_id, "hash": self.next_ts()}

    def _agents_sessions_setstatus(self, channel_id, thread_ts, status):
        if "assistant:write" not in self.scopes:
            raise Refusal("feature_disabled")
        if status not in ("processing", "active", "suspended", "closed"):
            raise Refusal("invalid_status")
        self._show(channel_id, thread_ts, status == "processing" and "session")

    def _assistant_threads_setstatus(self, channel_id, thread_ts, status):
        self._show(channel_id, thread_ts, status and "status")

    def _assistant_threads_setsuggestedprompts(self, channel_id, prompts):
        if len(prompts) > 4:
            raise Refusal("invalid_arguments")
        self.prompts[channel_id] = prompts

    def _reactions_add(self, channel, timestamp, name):
        self._show(channel, timestamp, "reaction")

    def _reactions_remove(self, channel, timestamp, name):
        if not self.busy.pop((channel, timestamp), None):
            raise Refusal("no_reaction")

    def _show(self, channel, ts, sign):
        if sign:
            self.busy[channel, ts] = sign
        else:
            self.busy.pop((channel, ts), None)


def _type_of(info):
    kinds = {"is_im": "im", "is_mpim": "mpim", "is_private": "private_channel"}
    return next((kind for flag, kind in kinds.items() if info.get(flag)), "public_channel")


def _read(messages, oldest=0, include_all_metadata=None, **paging):
    hidden = () if include_all_metadata in ("true", "1") else ("metadata",)
    recent = [message for message in messages if float(message["ts"]) > float(oldest)]
    return _page("messages", [{key: each[key] for key in each if key not in hidden} for each in recent], **paging)


def _page(name, items, cursor=0, limit=100):
    end = int(cursor) + min(int(limit), PAGE_SIZE)
    return {name: items[int(cursor) : end], "response_metadata": {"next_cursor": str(end) if end < len(items) else ""}}

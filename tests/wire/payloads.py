"""The JSON in which Discord describes things, with the fields that it sends to a bot."""

import time
from itertools import count

BOT_ID = 900_000_000_000_000_001
EPHEMERAL, LOADING = 64, 128
PERMISSIONS = "309237763072"
_EPOCH_MS = 1_420_070_400_000
_LONG_AGO = "2024-01-01T00:00:00.000000+00:00"
_serial = count()


def snowflake():
    return (int(time.time() * 1000) - _EPOCH_MS) << 22 | next(_serial) % 2**22


def user(user_id):
    name = f"player{user_id}"
    shape = {"id": str(user_id), "username": name, "global_name": name, "discriminator": "0"}
    return shape | {"avatar": None, "public_flags": 0, "bot": user_id == BOT_ID}


def member(user_id):
    shape = {"user": user(user_id), "roles": [], "joined_at": _LONG_AGO, "flags": 0, "nick": None}
    return shape | {"deaf": False, "mute": False, "permissions": PERMISSIONS}


def application():
    shape = {"id": str(BOT_ID), "name": "Backgammon", "description": "", "icon": None, "flags": 0}
    shape |= {"bot_public": True, "bot_require_code_grant": False}
    return shape | {"owner": user(1), "verify_key": "0"}


def channel(channel_id, guild_id, parent_id=None):
    """A thread, if it has a parent."""
    shape = {"id": str(channel_id), "guild_id": str(guild_id), "name": f"table-{channel_id}"}
    if parent_id is None:
        return shape | {"type": 0, "position": 0, "permission_overwrites": []}
    metadata = {"archived": False, "locked": False, "auto_archive_duration": 10080}
    return shape | {
        "type": 11,
        "parent_id": str(parent_id),
        "owner_id": str(BOT_ID),
        "message_count": 3,
        "member_count": 3,
        "thread_metadata": metadata | {"archive_timestamp": _LONG_AGO},
    }


def direct(user_id):
    """The channel of direct messages, which here has the ID of its user."""
    return {"id": str(user_id), "type": 1, "recipients": [user(int(user_id))]}


def guild(guild_id, channels):
    return {
        "id": str(guild_id),
        "name": f"club-{guild_id}",
        "unavailable": False,
        "owner_id": "1",
        "member_count": 100,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": PERMISSIONS}],
        "members": [member(BOT_ID)],
        "channels": [one for one in channels if one["type"] == 0],
        "threads": [one for one in channels if one["type"] == 11],
    }


def message(message_id, channel_id):
    shape = {"id": str(message_id), "channel_id": str(channel_id), "author": user(BOT_ID)}
    shape |= {"type": 0, "content": "", "flags": 0, "timestamp": _LONG_AGO, "pinned": False}
    lists = ("embeds", "components", "attachments", "mentions", "mention_roles")
    return shape | {name: [] for name in lists}


def interaction(interaction_id, token, kind, where, user_id, data):
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": kind,
        "token": token,
        "version": 1,
        "data": data,
        "guild_id": where["guild_id"],
        "guild": {"id": where["guild_id"], "locale": "en-US", "features": []},
        "channel_id": where["id"],
        "channel": where,
        "member": member(user_id),
        "app_permissions": PERMISSIONS,
        "attachment_size_limit": 10 * 2**20,
        "authorizing_integration_owners": {"0": where["guild_id"]},
        "context": 0,
        "locale": "en-US",
        "guild_locale": "en-US",
        "entitlements": [],
    }


def command_data(name, options, focused=None):
    """An option named `opponent` is a user."""
    kinds = {str: 3, int: 4, bool: 5}
    data = {"id": "1", "name": name, "type": 1, "options": []}
    for option, value in options.items():
        given = {"name": option, "type": kinds[type(value)], "value": value}
        if option == "opponent":
            given |= {"type": 6, "value": str(value)}
            data["resolved"] = {"users": {value: user(value)}, "members": {value: member(value)}}
        data["options"].append(given | ({"focused": True} if option == focused else {}))
    return data


def registered(command):
    """A command as Discord gives it back: defaults filled in, and empty fields left out."""
    stored = {"description": ""} | _trimmed(command)
    stored |= {"id": str(snowflake()), "version": str(snowflake())}
    permissions = command.get("default_member_permissions")
    return stored | {
        "application_id": str(BOT_ID),
        "default_member_permissions": None if permissions is None else str(permissions),
        "dm_permission": command.get("dm_permission", True),
        "nsfw": command.get("nsfw", False),
        "contexts": command.get("contexts") or [0, 1, 2],
        "integration_types": command.get("integration_types") or [0, 1],
    }


def _trimmed(part):
    kept = {name: one for name, one in part.items() if one not in (None, []) and one is not False}
    kept |= {name: [*map(_trimmed, kept[name])] for name in ("options", "choices") if name in kept}
    if kept.get("type") == 10:
        kept |= {name: float(kept[name]) for name in ("min_value", "max_value") if name in kept}
    return kept

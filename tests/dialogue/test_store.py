"""One conformance suite, which both databases pass."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from dialogue.documents import Documents, Holdings
from dialogue.errors import ParlourError
from dialogue.messages import Message, Reply
from dialogue.store.documents import ConflictError
from dialogue.store.records import Commit
from dialogue.store.schema import metadata
from dialogue.store.store import Store, TakenError


@pytest.fixture
def store(database_url):
    with closing(Store(database_url)) as opened:
        yield opened


@pytest.fixture
def replica(store, database_url):
    with closing(Store(database_url)) as opened:
        yield opened


def message(text, conversation="c", **fields):
    return Message(channel="test", conversation=conversation, person="p", text=text, **fields)


async def take_turn(store, conversation="c", **fields):
    pending = await store.next_turn(conversation)
    state = f"{pending.state or ''}{pending.message.text};"
    return (await store.commit(Commit(pending, state, [Reply(text=pending.message.text)], **fields)))[0]


async def test_the_migrations_give_the_schema(store):
    assert await store.database.run(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


def test_processes_that_start_together_migrate_once(database_url):
    with ThreadPoolExecutor(4) as threads:
        stores = list(threads.map(Store, [database_url] * 4))
    assert [asyncio.run(each.state("c")) for each in stores] == [None] * 4
    for each in stores:
        each.close()


async def test_a_database_from_a_newer_version_is_refused(store, database_url):
    await store.database.run(lambda c: c.execute(sa.text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(ParlourError, match="newer Parlour"):
        Store(database_url)


async def test_any_text_comes_back_as_it_was_sent(store):
    sent = message("nul \x00 '; DROP TABLE messages; -- 한글 😀")
    await store.accept(sent)
    assert (await store.next_turn("c")).message == sent


async def test_a_live_lease_is_respected_and_a_lapsed_one_taken_over(store, replica):
    await store.accept(message("a"))
    slow = await store.next_turn("c")
    with pytest.raises(TakenError):
        await replica.next_turn("c")
    await store.release()
    await take_turn(replica)
    with pytest.raises(ConflictError):
        await store.commit(Commit(slow, "late", []))
    assert await store.state("c") == "a;"


async def test_a_turn_that_read_an_old_state_does_not_commit(store):
    await store.accept(message("a"))
    await take_turn(store)
    await store.accept(message("b"))
    await store.accept(message("c"))
    first = await store.next_turn("c")
    await take_turn(store)
    second = await store.next_turn("c")
    with pytest.raises(ConflictError):
        await store.commit(Commit(replace(second, previous_turn=first.previous_turn), "stale", []))


async def test_two_conversations_of_one_person_cannot_overwrite_each_others_document(store):
    commits = []
    for conversation in "ab":
        await store.accept(message("x", conversation))
        holdings = Holdings(store.documents, "p")
        documents = Documents(holdings, "novel")
        documents.put("story", (await documents.get_bytes("story") or b"") + conversation.encode())
        commits.append(Commit(await store.next_turn(conversation), "", [], holdings))
    first, second = await asyncio.gather(*map(store.commit, commits), return_exceptions=True)
    assert first[0].turn == 1 and isinstance(second, ConflictError)
    assert await store.documents.document("p", "novel", "story") == b"a"
    assert await store.next_turn("b")


async def test_sending_resumes_where_it_stopped(store, replica):
    await store.accept(message("a", push=True))
    await store.record_sent(await take_turn(store), 2, finished=False)
    await store.release()
    unsent = await replica.next_unsent("c")
    assert unsent.sent == 2
    await replica.record_sent(unsent, 3, finished=True)
    assert await replica.next_unsent("c") is None


async def test_one_process_at_a_time_holds_a_duty(store, replica):
    assert await store.hold("poll", 60) and await store.hold("poll", 60)
    assert not await replica.hold("poll", 60)
    await store.release()
    assert await replica.hold("poll", 60)


async def test_transcripts_and_files_expire_but_documents_and_unanswered_messages_do_not(store):
    holdings = Holdings(store.documents, "p")
    Documents(holdings, "novel").put("story", b"Once")
    file = holdings.attach("a.txt", b"a")
    await store.accept(message("a"))
    await take_turn(store, holdings=holdings)
    await store.accept(message("b"))
    await store.people.expire(1)
    assert await store.history("c", 0)
    await store.people.expire(0)
    assert (
        await store.history("c", 0),
        await store.state("c"),
        await store.documents.file("p", file.id),
    ) == (
        [],
        None,
        None,
    )
    assert await store.documents.document("p", "novel", "story") == b"Once"
    assert (await take_turn(store)).turn == 2


@pytest.mark.parametrize("seed", range(3))
async def test_each_message_changes_the_state_once_and_in_order_whatever_the_interleaving(
    store, replica, seed
):
    chance, sent, in_hand = random.Random(seed), {"a": [], "b": []}, []
    for step in range(150):
        process, key = chance.choice([store, replica]), chance.choice("ab")
        action = chance.choice(["accept", "repeat", "read", "read", "commit", "commit", "lapse"])
        if action == "accept":
            sent[key].append(str(step))
            assert await process.accept(message(str(step), key, id=str(step)))
        elif action == "repeat" and sent[key]:
            assert await process.accept(message("again", key, id=chance.choice(sent[key]))) is None
        elif action == "lapse":
            await process.release()
        elif action == "read":
            with suppress(TakenError):
                in_hand += [(process, pending) for pending in [await process.next_turn(key)] if pending]
        elif action == "commit" and in_hand:
            process, pending = in_hand.pop(chance.randrange(len(in_hand)))
            with suppress(ConflictError):
                await process.commit(Commit(pending, f"{pending.state or ''}{pending.message.text};", []))
    await replica.release()
    for key, texts in sent.items():
        while await store.next_turn(key):
            await take_turn(store, key)
        assert await store.state(key) == "".join(f"{text};" for text in texts)

"""The migrations. The list only grows: a released one is never changed."""

from sqlite_utils import Database, Migrations

migrations = Migrations("moodcast")


@migrations()
def diary(db: Database) -> None:
    db.executescript("""
        CREATE TABLE people (  -- whoever agreed to keep a diary or to be a caregiver
            id INTEGER PRIMARY KEY,  -- Telegram's user id, which is also the private chat's
            name TEXT NOT NULL,
            username TEXT,
            language TEXT NOT NULL,
            zone TEXT NOT NULL,
            language_chosen FLAG NOT NULL DEFAULT 0,
            zone_chosen FLAG NOT NULL DEFAULT 0,
            region TEXT  -- of the help lines; NULL follows the zone
        );
        CREATE TABLE writers (
            id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
            consented_at REAL NOT NULL,
            consent_version INTEGER NOT NULL,
            keeps_text FLAG NOT NULL,
            closed_through DAY NOT NULL,
            closes_at REAL NOT NULL,
            active_at REAL NOT NULL,  -- when they last sent anything, outside a pause
            paused FLAG NOT NULL DEFAULT 0,
            replies TEXT NOT NULL DEFAULT 'auto',
            lines_sent INTEGER NOT NULL DEFAULT 0,
            last_line_at REAL NOT NULL DEFAULT 0,
            hints JSON_TEXT NOT NULL DEFAULT '[]',  -- what is said only once, and has been
            sensitivity INTEGER NOT NULL DEFAULT 2,
            threshold REAL NOT NULL DEFAULT 2.5,
            reminder INTEGER,  -- minutes after midnight
            reminder_at REAL,
            reminded_on DAY,
            stale_from DAY,  -- the first stored day that the entries no longer match
            forecast_on DAY
        );
        CREATE INDEX writers_by_closing ON writers (closes_at);
        CREATE INDEX writers_by_reminder ON writers (reminder_at) WHERE reminder_at IS NOT NULL;
        CREATE TABLE memberships (
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            chat INTEGER NOT NULL,
            title TEXT NOT NULL,
            consented_at REAL NOT NULL,
            PRIMARY KEY (chat, writer)
        );
        CREATE TABLE imports (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            state TEXT NOT NULL,
            format TEXT NOT NULL,
            at REAL NOT NULL,
            count INTEGER NOT NULL,
            message INTEGER NOT NULL,
            shown INTEGER NOT NULL DEFAULT -1
        );
        CREATE INDEX imports_by_state ON imports (state);

        CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            source TEXT NOT NULL,  -- chat, group, rating, daylio or telegram
            chat INTEGER,
            message INTEGER,
            import_id INTEGER REFERENCES imports ON DELETE CASCADE,
            at REAL NOT NULL,
            zone TEXT NOT NULL,
            day DAY NOT NULL,
            crisis FLAG NOT NULL DEFAULT 0,
            rating INTEGER,  -- the writer's own, or their correction of the reading
            unread INTEGER NOT NULL DEFAULT 1,
            model TEXT,
            valence REAL,  -- as the model read it
            calibrated REAL,  -- and as this writer's earlier ratings bend that
            arousal REAL,
            dominance REAL,
            measured FLAG,
            -- What counts toward the day. A flagged entry is at most low, since a calm goodbye can read as content.
            level REAL AS (coalesce(rating, iif(measured, iif(crisis, min(calibrated, 2), calibrated), NULL))),
            language TEXT,
            emotions JSON_TEXT,
            activities JSON_TEXT,
            text TEXT  -- NULL once read, for a writer who keeps scores only
        );
        CREATE UNIQUE INDEX entries_by_message ON entries (chat, message) WHERE chat IS NOT NULL;
        CREATE INDEX entries_by_day ON entries (writer, day, at);
        CREATE INDEX entries_by_import ON entries (import_id, unread) WHERE import_id IS NOT NULL;
        CREATE INDEX entries_rated ON entries (writer, at) WHERE rating IS NOT NULL;
        CREATE INDEX entries_unread ON entries (unread, at) WHERE unread > 0;
        CREATE INDEX entries_unread_by_writer ON entries (writer, unread) WHERE unread > 0;

        CREATE TRIGGER entry_added AFTER INSERT ON entries WHEN new.level IS NOT NULL BEGIN
            UPDATE writers SET stale_from = min(coalesce(stale_from, new.day), new.day) WHERE id = new.writer;
        END;
        CREATE TRIGGER entry_changed AFTER UPDATE OF day, calibrated, crisis, rating ON entries BEGIN
            UPDATE writers SET stale_from = min(coalesce(stale_from, old.day), old.day, new.day) WHERE id = old.writer;
        END;
        CREATE TRIGGER entry_deleted AFTER DELETE ON entries BEGIN
            UPDATE writers SET stale_from = min(coalesce(stale_from, old.day), old.day) WHERE id = old.writer;
        END;

        CREATE TABLE days (
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            day DAY NOT NULL,
            mood REAL NOT NULL,
            source TEXT NOT NULL,
            PRIMARY KEY (writer, day)
        ) WITHOUT ROWID;
        CREATE TABLE forecasts (
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            day DAY NOT NULL,
            mood REAL NOT NULL,
            low REAL NOT NULL,
            high REAL NOT NULL,
            PRIMARY KEY (writer, day)
        ) WITHOUT ROWID;

        CREATE TABLE questions (
            person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
            topic TEXT NOT NULL,
            detail JSON_TEXT NOT NULL,
            expires_at REAL NOT NULL,
            UNIQUE (person, topic)
        );
        CREATE TABLE seen_updates (key TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
        CREATE INDEX seen_updates_by_time ON seen_updates (at);
        CREATE TABLE state (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
    """)


@migrations()
def care(db: Database) -> None:
    db.executescript("""
        CREATE TABLE plans (
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            step INTEGER NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (writer, step)
        );
        CREATE TABLE invites (
            token TEXT PRIMARY KEY,
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            expires_at REAL NOT NULL
        );
        CREATE TABLE counsellors (
            id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
            token TEXT NOT NULL UNIQUE,
            digest FLAG NOT NULL DEFAULT 0,
            duty_from INTEGER,  -- hours; NULL is always on duty
            duty_to INTEGER,
            weekends FLAG NOT NULL DEFAULT 1
        );
        CREATE TABLE links (  -- AUTOINCREMENT here and below, so that an old button never fits a new row
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            caregiver INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
            confirmed FLAG NOT NULL DEFAULT 0,
            warnings FLAG NOT NULL DEFAULT 1,
            crisis FLAG NOT NULL DEFAULT 0,
            silence FLAG NOT NULL DEFAULT 0,
            summary FLAG NOT NULL DEFAULT 0,
            charts FLAG NOT NULL DEFAULT 0,
            unreachable FLAG NOT NULL DEFAULT 0,
            UNIQUE (writer, caregiver)
        );
        CREATE INDEX links_by_caregiver ON links (caregiver);

        CREATE TABLE episodes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            writer INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
            topic TEXT NOT NULL,  -- warnings, silence or crisis: the permission that an alert of it needs
            state TEXT NOT NULL,
            facts JSON_TEXT NOT NULL,
            due_at REAL  -- a crisis's next step
        );
        CREATE INDEX episodes_by_writer ON episodes (writer, topic);
        CREATE INDEX episodes_due ON episodes (due_at) WHERE due_at IS NOT NULL;
        CREATE TABLE alerts (  -- who has been told of an episode
            episode INTEGER NOT NULL REFERENCES episodes ON DELETE CASCADE,
            link INTEGER NOT NULL REFERENCES links ON DELETE CASCADE,
            needs TEXT NOT NULL,
            acknowledged FLAG NOT NULL DEFAULT 0,
            PRIMARY KEY (episode, link)
        );
        CREATE INDEX alerts_by_link ON alerts (link);

        CREATE TABLE outbox (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            recipient INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
            kind TEXT NOT NULL,
            facts JSON_TEXT NOT NULL,
            urgent FLAG NOT NULL,
            queued_at REAL NOT NULL,
            due_at REAL NOT NULL,
            link INTEGER REFERENCES links ON DELETE CASCADE,
            needs TEXT,  -- the permission to check when it is sent
            episode INTEGER REFERENCES episodes ON DELETE CASCADE,
            attempts INTEGER NOT NULL DEFAULT 0
        );
        CREATE INDEX outbox_due ON outbox (urgent, due_at);
        CREATE INDEX outbox_by_recipient ON outbox (recipient);
        CREATE INDEX outbox_by_link ON outbox (link);
        CREATE INDEX outbox_by_episode ON outbox (episode);
    """)


@migrations()
def learned_crisis(db: Database) -> None:
    db.executescript("""
        -- The crisis grade that the entry has been answered for. It stays when the writer says "misread".
        ALTER TABLE entries ADD COLUMN grade INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE entries ADD COLUMN edited_at REAL;
        UPDATE entries SET grade = 2 WHERE crisis;
    """)

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0023');
CREATE TABLE blocks (
	user_id BIGINT NOT NULL, 
	blocked_id BIGINT NOT NULL, 
	PRIMARY KEY (user_id, blocked_id)
);
INSERT INTO "blocks" VALUES(1456074443980800023,1456074443980800022);
CREATE TABLE challenges (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	message_id BIGINT, 
	challenger_id BIGINT NOT NULL, 
	challenger_name TEXT NOT NULL, 
	opponent_id BIGINT, 
	terms TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	lapses_at DOUBLE NOT NULL, 
	answer TEXT
, seek BOOLEAN DEFAULT 0 NOT NULL);
INSERT INTO "challenges" VALUES(1,1456074443980800017,1456074443980800020,NULL,1456074443980800021,'Ann',1456074443980800022,'{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null,"clock":null,"ahead":true,"variant":"backgammon","coached":false,"start":null,"team":false}',1767225600.0,1767830400.0,'accepted',0);
INSERT INTO "challenges" VALUES(2,1456074443980800017,1456074443980800020,NULL,1456074443980800021,'Ann',1456074443980800022,'{"length":0,"rated":false,"unrated_because":"money","pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null,"clock":null,"ahead":true,"variant":"money","coached":false,"start":null,"team":false}',1767229200.0,1767834000.0,'accepted',0);
INSERT INTO "challenges" VALUES(3,1456074443980800017,1456074443980800020,1456089543475200029,1456074443980800023,'Cat',1456074443980800021,'{"length":5,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null,"clock":null,"ahead":true,"variant":"backgammon","coached":false,"start":null,"team":false}',1767229200.0,1767834000.0,NULL,0);
CREATE TABLE clubs (
	guild_id BIGINT NOT NULL, 
	recap_channel BIGINT, 
	recap_due DOUBLE, 
	champion_role BIGINT, 
	named_by BIGINT, 
	holder BIGINT, 
	held_role BIGINT, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "clubs" VALUES(1456074443980800017,1456074443980800020,1767603600.0,NULL,NULL,NULL,NULL);
CREATE TABLE daily_answers (
	puzzle_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	action TEXT NOT NULL, 
	streak INTEGER NOT NULL, 
	PRIMARY KEY (puzzle_id, player_id), 
	FOREIGN KEY(puzzle_id) REFERENCES daily_puzzles (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "daily_answers" VALUES(1,2,1456074443980800017,'8/5 6/5',1);
CREATE TABLE daily_puzzles (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	position TEXT NOT NULL, 
	mistake TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	asked BOOLEAN NOT NULL, 
	solved BOOLEAN NOT NULL, 
	counts BOOLEAN NOT NULL
);
INSERT INTO "daily_puzzles" VALUES(1,1456074443980800017,1,'4HPwATDgc/ABMA','{"game":1,"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"made":{"kind":"move","seat":0,"dice":null,"steps":[[6,3,false],[3,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"best":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"loss":0.1932256817817688,"figures":{"best":{"win":0.5528886318206787,"win_gammon":0.16834419965744019,"win_backgammon":0.008131185546517372,"lose_gammon":0.11455634236335754,"lose_backgammon":0.005353602580726147},"made":{"win":0.45627570152282715,"win_gammon":0.12176743894815445,"win_backgammon":0.005698208697140217,"lose_gammon":0.16104352474212646,"lose_backgammon":0.009923291392624378},"equities":null}}',1767225600.0,1767344400.0,1,0,1);
CREATE TABLE daily_series (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	hour INTEGER NOT NULL, 
	active BOOLEAN NOT NULL, 
	UNIQUE (guild_id)
);
INSERT INTO "daily_series" VALUES(1,1456074443980800017,1456074443980800020,9,1);
CREATE TABLE events (
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(1,2,1767225600.0,'{"kind":"move","seat":0,"dice":null,"steps":[[6,3,false],[3,1,false]],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(1,3,1767225600.0,'{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true,"setting":null}');
INSERT INTO "events" VALUES(1,4,1767225600.0,'{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(1,5,1767225600.0,'{"kind":"roll","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true,"setting":null}');
INSERT INTO "events" VALUES(1,6,1767225600.0,'{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(2,1,1767229200.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(2,2,1767229200.0,'{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(2,3,1767229200.0,'{"kind":"double","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(2,4,1767229200.0,'{"kind":"drop","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(2,5,1767229200.0,'{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(3,1,1767229200.0,'{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(4,1,1767229200.0,'{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
INSERT INTO "events" VALUES(5,1,1767229200.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null}');
CREATE TABLE heartbeats (
	shard_count INTEGER NOT NULL, 
	shard_id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (shard_count, shard_id)
);
INSERT INTO "heartbeats" VALUES(1,0,1767229200.0);
CREATE TABLE imports (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	file TEXT NOT NULL, 
	ratings INTEGER NOT NULL, 
	results INTEGER NOT NULL, 
	stage TEXT NOT NULL
);
INSERT INTO "imports" VALUES(1,1456074443980800017,1767225600.0,'',0,1,'done');
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	subject BIGINT NOT NULL, 
	guild_id BIGINT, 
	due DOUBLE NOT NULL, 
	lease TEXT, 
	failures INTEGER NOT NULL, 
	PRIMARY KEY (kind, subject)
);
INSERT INTO "jobs" VALUES('recap',1456074443980800017,1456074443980800017,1767603600.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',1,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('report',2,1456074443980800017,1767830400.0,NULL,0);
INSERT INTO "jobs" VALUES('post-daily',1,1456074443980800017,1767344400.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',2,1456074443980800017,1767315600.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',3,1456074443980800017,1767834000.0,NULL,0);
INSERT INTO "jobs" VALUES('tournament',1,1456074443980800017,1768438800.0,NULL,0);
INSERT INTO "jobs" VALUES('tournament',2,1456074443980800017,1768438800.0,NULL,0);
INSERT INTO "jobs" VALUES('poll',1,1456074443980800017,1767229215.0,NULL,0);
INSERT INTO "jobs" VALUES('tournament',3,1456074443980800017,1767401100.0,NULL,0);
CREATE TABLE league_members (
	league_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	division INTEGER, 
	seed INTEGER, 
	placed INTEGER, 
	PRIMARY KEY (league_id, player_id), 
	FOREIGN KEY(league_id) REFERENCES leagues (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "league_members" VALUES(1,3,1,'Ann',1,1,NULL);
INSERT INTO "league_members" VALUES(1,1,2,'Bob',1,2,NULL);
CREATE TABLE leagues (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	charter TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	playing BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	next_season_at DOUBLE
, channel_id BIGINT DEFAULT '0' NOT NULL, "key" TEXT DEFAULT 'none' NOT NULL, made_at DOUBLE);
INSERT INTO "leagues" VALUES(1,1456074443980800017,'League','{"length":1,"pace":"daily","rated":true,"division_size":8,"movers":2,"season_seconds":1209600.0,"ahead":true,"zone":"UTC","variant":"backgammon"}',1,1,0,1768525200.0,1456074443980800020,'9ae667f36ce4c8a549146a2f',1767229200.0);
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	channel_id BIGINT, 
	player0 INTEGER NOT NULL, 
	player1 INTEGER NOT NULL, 
	name0 TEXT NOT NULL, 
	name1 TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	seed_message_id BIGINT, 
	snapshot TEXT NOT NULL, 
	event_count INTEGER NOT NULL, 
	facts TEXT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	touched_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	ending TEXT, 
	winner INTEGER, timing TEXT DEFAULT '{}' NOT NULL, parent_id BIGINT, waiting_for INTEGER, deadline DOUBLE, line TEXT, earlier_seeds TEXT, page_key TEXT, outbox TEXT DEFAULT '{}' NOT NULL, board TEXT DEFAULT '{}' NOT NULL, dues TEXT DEFAULT '{}' NOT NULL, given_up BOOLEAN DEFAULT 0 NOT NULL, due DOUBLE, revision INTEGER DEFAULT '0' NOT NULL, 
	FOREIGN KEY(player0) REFERENCES players (id), 
	FOREIGN KEY(player1) REFERENCES players (id)
);
INSERT INTO "matches" VALUES(1,1456074443980800017,1456074443980800020,3,1,'Ann','Bob','{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null,"clock":null,"ahead":true,"variant":"backgammon","coached":false,"start":null,"team":false}','be42ffc7e7dc2970ab81a5649ec96bcdbf8aadc26116b9267bfa2692f912e924',1456074443980800060,'{"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,1,0,0,0,4,0,3,0,0,0,-4,5,-1,0,0,-3,0,-4,-1,0,0,0,2,0]},"turn":0,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":6,"rolls":3,"moved":[0,1],"results":[],"offer":null,"offered":[],"over":true,"winner":0,"may_stop":[]}',6,'{"story":{"unseen":[[{"event":{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false},{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false},{"event":{"kind":"roll","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false},{"event":{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false}],[{"event":{"kind":"roll","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false},{"event":{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false}]],"last_play":{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false}},"newcomers":[0,1],"tutored":[],"hints":[0,0],"warnings":[0,0],"lines_dropped":[],"refused":null,"offered_in_game":0,"rating_changes":[[1500.0,1510.0],[1500.0,1490.0]],"time_used":null,"ground":null,"ended_by":null,"rivalry":{"wins":[1,0],"climbed_to":0,"streak":0,"best_rating":0},"told_last":[{"event":{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false},{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false},{"event":{"kind":"roll","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false}]}',1767225600.0,1767225600.0,1767225600.0,'resigned',0,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":0.0,"reprieve":0.0},"alarm":0,"unready":[],"ready_at":[null,null],"waiting_since":null,"ready_within":null,"called_at":null,"unshown":true,"grace":0.0,"channel_lost":false,"lost_at":0.0,"shut_out":false,"reprieved":[],"touched":[0,1]}',NULL,NULL,NULL,NULL,NULL,'1a553739f6ff4cc177fe7232','{"message_id":1456074443980800072,"redraw":false,"revision":4,"notices":[],"due":null,"given_up":false}','{"taps":[],"ping":null,"ping_at":null,"seen_at":[1767225600.0,1767225600.0],"on_page":[],"drawn_at":1767225600.0,"voters_at":0.0,"offer_id":null,"seed_channel_id":null,"told_of_loss":false,"told_directly":[]}','{}',0,NULL,9);
INSERT INTO "matches" VALUES(2,1456074443980800017,1456074443980800020,3,1,'Ann','Bob','{"length":0,"rated":false,"unrated_because":"money","pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null,"clock":null,"ahead":true,"variant":"money","coached":false,"start":null,"team":false}','9c6c792c6e43f806a8f6d068145b6516900c7a3774e7a0540dae2710b8726fde',1456089543475200003,'{"state":{"rules":{"length":0,"cube_limit":64,"jacoby":true,"beavers":true,"variant":"money"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,1],"crawford":false,"result":null},"game":2,"version":5,"rolls":2,"moved":[0],"results":[{"winner":1,"win":1,"cube":1,"by":"drop"}],"offer":null,"offered":[],"over":false,"winner":null,"may_stop":[0,1]}',5,'{"story":{"unseen":[[{"event":{"kind":"drop","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":null,"cube":1,"result":{"winner":1,"win":1,"cube":1,"by":"drop"},"has_cube":true},{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":true}],[{"event":{"kind":"drop","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":null,"cube":1,"result":{"winner":1,"win":1,"cube":1,"by":"drop"},"has_cube":true},{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":true}]],"last_play":null},"newcomers":[],"tutored":[],"hints":[0,0],"warnings":[0,0],"lines_dropped":[],"refused":null,"offered_in_game":0,"rating_changes":[],"time_used":null,"ground":null,"ended_by":null,"rivalry":null,"told_last":[]}',1767229200.0,1767229200.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767229200.0,"spent":0.0,"reprieve":0.0},"alarm":0,"unready":[],"ready_at":[null,null],"waiting_since":null,"ready_within":null,"called_at":null,"unshown":false,"grace":0.0,"channel_lost":false,"lost_at":0.0,"shut_out":false,"reprieved":[],"touched":[0,1]}',NULL,3,1767920400.0,'{"seat":1,"events":[{"kind":"move","seat":0,"dice":null,"steps":[[24,1,false],[13,2,false]],"win":null,"position":null,"automatic":false,"setting":null},{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null}]}',NULL,'0a828235e527a400ecfdc228','{"message_id":1456089543475200015,"redraw":false,"revision":4,"notices":[],"due":null,"given_up":false}','{"taps":[[[13,2,false]]],"ping":null,"ping_at":null,"seen_at":[1767229200.0,1767229200.0],"on_page":[],"drawn_at":1767229200.0,"voters_at":0.0,"offer_id":null,"seed_channel_id":null,"told_of_loss":false,"told_directly":[]}','{"match":1767315600.0}',0,1767315600.0,13);
INSERT INTO "matches" VALUES(3,1456074443980800017,1456089543475200046,3,1,'Ann','Bob','{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":true,"forfeits":true,"occasion":{"title":"Cup","link":"https://discord.com/channels/1456074443980800017/1456074443980800020/1456089543475200031","deadline":1768438800.0,"round":1,"final":true,"season":null,"division":null,"bracket":0,"no_show":null,"announced":false},"level":null,"clock":null,"ahead":true,"variant":"nackgammon","coached":false,"start":null,"team":false}','ca4bb06c6a6c6214d89c1604fe29c18c1279b627413930d93a54ecd6ee320bf9',1456089543475200048,'{"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"variant":"nackgammon"},"position":{"points":[0,-2,-2,0,0,0,4,0,3,0,0,0,-4,4,0,0,0,-3,0,-4,0,0,0,2,2,0]},"turn":0,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null,"may_stop":[]}',1,'{"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false}],[{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false}]],"last_play":null},"newcomers":[],"tutored":[],"hints":[0,0],"warnings":[0,0],"lines_dropped":[],"refused":null,"offered_in_game":0,"rating_changes":[],"time_used":null,"ground":null,"ended_by":null,"rivalry":null,"told_last":[]}',1767229200.0,1767229200.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767229200.0,"spent":0.0,"reprieve":0.0},"alarm":0,"unready":[],"ready_at":[null,null],"waiting_since":null,"ready_within":null,"called_at":null,"unshown":false,"grace":0.0,"channel_lost":false,"lost_at":0.0,"shut_out":false,"reprieved":[],"touched":[]}',1456074443980800020,3,1767920400.0,NULL,NULL,'68e0aac4e2f8dab231d8b643','{"message_id":1456089543475200049,"redraw":false,"revision":1,"notices":[],"due":null,"given_up":false}','{"taps":[],"ping":null,"ping_at":null,"seen_at":[0.0,0.0],"on_page":[],"drawn_at":1767229200.0,"voters_at":0.0,"offer_id":null,"seed_channel_id":null,"told_of_loss":false,"told_directly":[]}','{"match":1767315600.0}',0,1767315600.0,5);
INSERT INTO "matches" VALUES(4,1456074443980800017,1456089543475200056,3,1,'Ann','Bob','{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":true,"forfeits":true,"occasion":{"title":"League","link":"https://discord.com/channels/1456074443980800017/1456074443980800020/1456089543475200054","deadline":1768438800.0,"round":null,"final":false,"season":1,"division":1,"bracket":0,"no_show":null,"announced":true},"level":null,"clock":null,"ahead":true,"variant":"backgammon","coached":false,"start":null,"team":false}','6de9ad4e72c7fd7fc8ac8f2b75bb5899fa3b0793ebe4f724b553f682f13da6cb',1456089543475200058,'{"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null,"may_stop":[]}',1,'{"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false}],[{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[2,1],"cube":1,"result":null,"has_cube":false}]],"last_play":null},"newcomers":[],"tutored":[],"hints":[0,0],"warnings":[0,0],"lines_dropped":[],"refused":null,"offered_in_game":0,"rating_changes":[],"time_used":null,"ground":null,"ended_by":null,"rivalry":null,"told_last":[]}',1767229200.0,1767229200.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767229200.0,"spent":0.0,"reprieve":0.0},"alarm":0,"unready":[],"ready_at":[null,null],"waiting_since":null,"ready_within":null,"called_at":null,"unshown":false,"grace":0.0,"channel_lost":false,"lost_at":0.0,"shut_out":false,"reprieved":[],"touched":[]}',1456074443980800020,3,1767920400.0,NULL,NULL,'13f88e73325cc8450065ea92','{"message_id":1456089543475200059,"redraw":false,"revision":1,"notices":[],"due":null,"given_up":false}','{"taps":[],"ping":null,"ping_at":null,"seen_at":[0.0,0.0],"on_page":[],"drawn_at":1767229200.0,"voters_at":0.0,"offer_id":null,"seed_channel_id":null,"told_of_loss":false,"told_directly":[]}','{"match":1767315600.0}',0,1767315600.0,5);
INSERT INTO "matches" VALUES(5,1456074443980800017,1456089543475200073,4,4,'Team','Computer (beginner)','{"length":5,"rated":false,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":"beginner","clock":null,"ahead":true,"variant":"backgammon","coached":false,"start":null,"team":true}','320a7eaf464f3df6020e357d3a470d1ec01cefb6d2912c1f813b7b4fc7f099de',1456089543475200079,'{"state":{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null,"may_stop":[]}',1,'{"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[3,1],"cube":1,"result":null,"has_cube":true}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false,"setting":null},"dice":[3,1],"cube":1,"result":null,"has_cube":true}]],"last_play":null},"newcomers":[0,1],"tutored":[],"hints":[0,0],"warnings":[0,0],"lines_dropped":[],"refused":null,"offered_in_game":0,"rating_changes":[],"time_used":null,"ground":null,"ended_by":null,"rivalry":null,"told_last":[]}',1767229200.0,1767229200.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[0.0,0.0],"used":[0.0,0.0],"seat":0,"since":1767229200.0,"spent":0.0,"reprieve":0.0},"alarm":0,"unready":[],"ready_at":[1767229200.0,1767229200.0],"waiting_since":null,"ready_within":null,"called_at":null,"unshown":false,"grace":0.0,"channel_lost":false,"lost_at":0.0,"shut_out":false,"reprieved":[],"touched":[]}',1456074443980800020,4,1767315600.0,NULL,NULL,'d75d34b81e8d52676a6bc9d0','{"message_id":1456089543475200080,"redraw":false,"revision":4,"notices":[],"due":null,"given_up":false}','{"taps":[],"ping":null,"ping_at":null,"seen_at":[0.0,0.0],"on_page":[],"drawn_at":1767229200.0,"voters_at":1767229200.0,"offer_id":null,"seed_channel_id":null,"told_of_loss":false,"told_directly":[]}','{"match":1767315600.0}',0,1767315600.0,11);
CREATE TABLE outages (
	id INTEGER NOT NULL, 
	shard_count INTEGER NOT NULL, 
	shard_id INTEGER NOT NULL, 
	began_at DOUBLE NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "outages" VALUES(1,1,0,1767225600.0,1767229200.0);
CREATE TABLE outboxes (
	owner TEXT NOT NULL, 
	subject INTEGER NOT NULL, 
	guild_id BIGINT, 
	outbox TEXT NOT NULL, 
	given_up BOOLEAN NOT NULL, 
	PRIMARY KEY (owner, subject)
);
INSERT INTO "outboxes" VALUES('post-daily',1,1456074443980800017,'{"message_id":null,"redraw":false,"revision":0,"notices":[],"due":1767344400.0,"given_up":false}',0);
INSERT INTO "outboxes" VALUES('post-tournament',1,1456074443980800017,'{"message_id":1456089543475200031,"redraw":false,"revision":4,"notices":[],"due":null,"given_up":false}',0);
INSERT INTO "outboxes" VALUES('post-league',1,1456074443980800017,'{"message_id":1456089543475200033,"redraw":false,"revision":4,"notices":[],"due":null,"given_up":false}',0);
INSERT INTO "outboxes" VALUES('post-tournament',2,1456074443980800017,'{"message_id":1456089543475200054,"redraw":false,"revision":2,"notices":[],"due":null,"given_up":false}',0);
INSERT INTO "outboxes" VALUES('post-tournament',3,1456074443980800017,'{"message_id":1456089543475200071,"redraw":false,"revision":1,"notices":[],"due":null,"given_up":false}',0);
CREATE TABLE performances (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	report_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	played_at DOUBLE NOT NULL, 
	variant TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	checker_lost DOUBLE NOT NULL, 
	checker_decisions INTEGER NOT NULL, 
	cube_lost DOUBLE NOT NULL, 
	cube_decisions INTEGER NOT NULL, 
	topics TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(report_id) REFERENCES reports (id) ON DELETE CASCADE
);
INSERT INTO "performances" VALUES(1,3,1,0,1767225600.0,'backgammon','815a521701891ce1b01485cfca456cdc',0,1.93225681781768798828e-01,1,0.0,0,'{"opening":[1,0.1932,0.1932,1]}');
INSERT INTO "performances" VALUES(2,1,1,1,1767225600.0,'backgammon','815a521701891ce1b01485cfca456cdc',0,5.38694262504577636718e-02,1,0.0,0,'{"opening":[1,0.0539,0.0539,1]}');
INSERT INTO "performances" VALUES(3,3,2,0,1583064000.0,'backgammon','f64288616c0a32507df3375c2c1a6fd6',0,1.6787916421890258789e-01,1,0.0,0,'{"opening":[1,0.1679,0.1679,1]}');
CREATE TABLE players (
	id INTEGER NOT NULL, 
	user_id BIGINT, 
	preferences TEXT NOT NULL, vacations TEXT DEFAULT '[]' NOT NULL, alias BIGINT, erased_to INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (user_id)
);
INSERT INTO "players" VALUES(1,1456074443980800022,'{"auto":true,"confirm":true,"text_board":false,"theme":"night","home_left":false,"pings":true,"reminders":"channel","tutor":false,"digest_hour":null,"timezone":"UTC","language":null,"client_language":"en-US","lesson_step":0,"last_challenge":null,"server":null}','[]',NULL,0);
INSERT INTO "players" VALUES(2,1456074443980800023,'{"auto":true,"confirm":true,"text_board":false,"theme":"classic","home_left":false,"pings":true,"reminders":"channel","tutor":false,"digest_hour":null,"timezone":"UTC","language":"tr","client_language":"en-US","lesson_step":0,"last_challenge":null,"server":null}','[[1767225600.0,1767398400.0]]',NULL,0);
INSERT INTO "players" VALUES(3,1456074443980800021,'{"auto":true,"confirm":true,"text_board":false,"theme":"classic","home_left":false,"pings":true,"reminders":"channel","tutor":false,"digest_hour":null,"timezone":"UTC","language":null,"client_language":null,"lesson_step":0,"last_challenge":null,"server":1456074443980800017}','[]',NULL,0);
INSERT INTO "players" VALUES(4,1456074443980800001,'{}','[]',NULL,0);
CREATE TABLE poll_answers (
	poll_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (poll_id, user_id), 
	FOREIGN KEY(poll_id) REFERENCES polls (id) ON DELETE CASCADE
);
INSERT INTO "poll_answers" VALUES(1,1456074443980800022,1456074443980800017,'take');
CREATE TABLE polls (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	asker_id BIGINT, 
	position TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	message_id BIGINT, 
	verdict_id BIGINT, 
	withheld BOOLEAN NOT NULL
);
INSERT INTO "polls" VALUES(1,1456074443980800017,1456074443980800020,NULL,1456074443980800021,'--A--A------------------a-:0:0:-1:D:0:0:0:5:6',1767229200.0,1767315600.0,1456089543475200063,NULL,0);
CREATE TABLE puzzles (
	performance_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	question TEXT NOT NULL, 
	card TEXT, 
	due DOUBLE, 
	PRIMARY KEY (performance_id, number), 
	FOREIGN KEY(performance_id) REFERENCES performances (id) ON DELETE CASCADE
);
INSERT INTO "puzzles" VALUES(1,0,3,'opening','4HPwATDgc/ABMA:cIklAAAAAAAE',NULL,0.0);
INSERT INTO "puzzles" VALUES(2,1,1,'opening','wnPwATDgc/ABMA:cAklAAAAAAAE',NULL,0.0);
INSERT INTO "puzzles" VALUES(3,0,3,'opening','4HPwATDgc/ABMA:cIklAAAAAAAE',NULL,0.0);
CREATE TABLE registrations (
	application_id BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (application_id)
);
CREATE TABLE reports (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	match_id INTEGER, 
	user_id BIGINT, 
	name0 TEXT, 
	name1 TEXT, 
	report TEXT NOT NULL, fingerprint TEXT, played_at DOUBLE, made_at DOUBLE, 
	UNIQUE (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES(1,1456074443980800017,1,NULL,NULL,NULL,'{"depth":"deep","length":1,"players":[{"checker":{"lost":0.1932256817817688,"decisions":1},"cube":{"lost":0.0,"decisions":0},"luck":-0.027676276365915936,"rolls":2},{"checker":{"lost":0.053869426250457764,"decisions":1},"cube":{"lost":0.0,"decisions":0},"luck":0.00633084774017334,"rolls":1}],"chances":[0.5,0.4564,0.4775,1.0],"game_starts":[0],"mistakes":[{"game":1,"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"made":{"kind":"move","seat":0,"dice":null,"steps":[[6,3,false],[3,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"best":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"loss":0.1932256817817688,"figures":{"best":{"win":0.5528886318206787,"win_gammon":0.16834419965744019,"win_backgammon":0.008131185546517372,"lose_gammon":0.11455634236335754,"lose_backgammon":0.005353602580726147},"made":{"win":0.45627570152282715,"win_gammon":0.12176743894815445,"win_backgammon":0.005698208697140217,"lose_gammon":0.16104352474212646,"lose_backgammon":0.009923291392624378},"equities":null}},{"game":1,"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-4,0,0,0,-1,2,0]},"turn":1,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"made":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"best":{"kind":"move","seat":1,"dice":null,"steps":[[24,1,true],[13,2,false]],"win":null,"position":null,"automatic":false,"setting":null},"loss":0.053869426250457764,"figures":{"best":{"win":0.5477249622344971,"win_gammon":0.17069603502750397,"win_backgammon":0.012123697437345982,"lose_gammon":0.1087903082370758,"lose_backgammon":0.005248799454420805},"made":{"win":0.520790159702301,"win_gammon":0.15447643399238586,"win_backgammon":0.008813672699034214,"lose_gammon":0.14053870737552643,"lose_backgammon":0.009934811852872372},"equities":null}}],"by_topic":[{"opening":{"lost":0.1932256817817688,"decisions":1}},{"opening":{"lost":0.053869426250457764,"decisions":1}}],"variant":"backgammon","swing":{"game":1,"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"made":{"kind":"move","seat":0,"dice":null,"steps":[[6,3,false],[3,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"before":0.5,"after":0.4564}}',NULL,NULL,1767225600.0);
INSERT INTO "reports" VALUES(2,1456074443980800017,NULL,1456074443980800021,'*Dan*','Eli','{"depth":"quick","length":1,"players":[{"checker":{"lost":0.1678791642189026,"decisions":1},"cube":{"lost":0.0,"decisions":0},"luck":0.0840879758199056,"rolls":1},{"checker":{"lost":0.05458134412765503,"decisions":1},"cube":{"lost":0.0,"decisions":0},"luck":0.03361368179321289,"rolls":1}],"chances":[0.5,0.4699,0.4844],"game_starts":[0],"mistakes":[{"game":1,"state":{"rules":{"length":1,"cube_limit":1024,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"made":{"kind":"move","seat":0,"dice":null,"steps":[[6,3,false],[24,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"best":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"loss":0.1678791642189026,"figures":{"best":{"win":0.5538361668586731,"win_gammon":0.17715054750442505,"win_backgammon":0.008797384798526764,"lose_gammon":0.1157490685582161,"lose_backgammon":0.005982192698866129},"made":{"win":0.46989673376083374,"win_gammon":0.12437697499990463,"win_backgammon":0.0062327696941792965,"lose_gammon":0.15515106916427612,"lose_backgammon":0.00833663810044527},"equities":null}},{"game":1,"state":{"rules":{"length":1,"cube_limit":1024,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-1,-1,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-4,0,0,-1,0,2,0]},"turn":1,"dice":[4,2],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"made":{"kind":"move","seat":1,"dice":null,"steps":[[8,4,false],[6,2,false]],"win":null,"position":null,"automatic":false,"setting":null},"best":{"kind":"move","seat":1,"dice":null,"steps":[[24,4,false],[24,2,true]],"win":null,"position":null,"automatic":false,"setting":null},"loss":0.05458134412765503,"figures":{"best":{"win":0.5429058074951172,"win_gammon":0.1569189429283142,"win_backgammon":0.009917504154145718,"lose_gammon":0.10725520551204681,"lose_backgammon":0.004533044062554836},"made":{"win":0.5156152248382568,"win_gammon":0.1620253175497055,"win_backgammon":0.00797222089022398,"lose_gammon":0.1383020430803299,"lose_backgammon":0.008597418665885925},"equities":null}}],"by_topic":[{"opening":{"lost":0.1678791642189026,"decisions":1}},{"opening":{"lost":0.05458134412765503,"decisions":1}}],"variant":"backgammon","swing":{"game":1,"state":{"rules":{"length":1,"cube_limit":1024,"jacoby":false,"beavers":false,"variant":"backgammon"},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"made":{"kind":"move","seat":0,"dice":null,"steps":[[6,3,false],[24,1,false]],"win":null,"position":null,"automatic":false,"setting":null},"before":0.5,"after":0.4699}}','f64288616c0a32507df3375c2c1a6fd6',1583064000.0,1767225600.0);
CREATE TABLE restores (
	id INTEGER NOT NULL, 
	restore TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE "results" (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	match_id INTEGER, 
	seat INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	opponent_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	length INTEGER NOT NULL, 
	rated BOOLEAN NOT NULL, 
	won BOOLEAN, 
	games_won INTEGER NOT NULL, 
	gammons INTEGER NOT NULL, 
	experience INTEGER NOT NULL, 
	rating_before DOUBLE NOT NULL, 
	rating_after DOUBLE NOT NULL, 
	equity_lost DOUBLE DEFAULT '0' NOT NULL, 
	decisions INTEGER DEFAULT '0' NOT NULL, 
	won_1 BOOLEAN, 
	experience_1 INTEGER DEFAULT '0' NOT NULL, 
	rating_before_1 DOUBLE DEFAULT '0' NOT NULL, 
	rating_after_1 DOUBLE DEFAULT '0' NOT NULL, 
	position BIGINT DEFAULT '0' NOT NULL, 
	row_id INTEGER, variant TEXT DEFAULT 'backgammon' NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT results_row_id_fkey FOREIGN KEY(row_id) REFERENCES sheet_rows (id) ON DELETE CASCADE, 
	FOREIGN KEY(opponent_id) REFERENCES players (id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,1456074443980800017,1,0,3,1,1767225600.0,1,1,1,0,0,0,1500.0,1510.0,1.93225681781768798828e-01,1,1,0,1500.0,1510.0,1767225600000000,NULL,'backgammon');
INSERT INTO "results" VALUES(2,1456074443980800017,1,1,1,3,1767225600.0,1,1,0,0,0,0,1500.0,1490.0,5.38694262504577636718e-02,1,0,0,1500.0,1490.0,1767225600000001,NULL,'backgammon');
INSERT INTO "results" VALUES(3,1456074443980800017,NULL,0,2,1,1767225600.0,5,1,1,0,0,-1,0.0,0.0,0.0,0,1,0,1500.0,1.5223606797749978341e+03,1767225600000003,1,'tavla');
INSERT INTO "results" VALUES(4,1456074443980800017,NULL,1,1,2,1767225600.0,5,1,0,0,0,-1,0.0,0.0,0.0,0,0,0,1500.0,1.47763932022500216589e+03,1767225600000004,1,'tavla');
CREATE TABLE server_outages (
	guild_id BIGINT NOT NULL, 
	began_at DOUBLE NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, began_at)
);
CREATE TABLE "servers" (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	left_at DOUBLE, 
	edition INTEGER DEFAULT '0' NOT NULL, 
	replayed_to BIGINT, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800017,'{"channels":[],"threads":false,"length":5,"pace":"daily","director_role":null,"time_zone":"UTC","language":null,"auto_analysis":true,"variant":"backgammon","welcomed":false,"public_page":false,"cups":true}',NULL,1,NULL);
CREATE TABLE shared_rows (
	row_id INTEGER NOT NULL, 
	import_id INTEGER NOT NULL, 
	PRIMARY KEY (row_id, import_id), 
	FOREIGN KEY(row_id) REFERENCES sheet_rows (id) ON DELETE CASCADE, 
	FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE
);
CREATE TABLE sheet_mappings (
	guild_id BIGINT NOT NULL, 
	mark TEXT NOT NULL, 
	mapping TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, mark)
);
CREATE TABLE sheet_names (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	label TEXT NOT NULL, 
	name TEXT NOT NULL, 
	player_id INTEGER, 
	import_id INTEGER NOT NULL, 
	linked_by INTEGER, made_at DOUBLE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sheet_names" VALUES(1,1456074443980800017,'1456074443980800023','1456074443980800023','Cat',2,1,NULL,1767225600.0);
INSERT INTO "sheet_names" VALUES(2,1456074443980800017,'1456074443980800022','1456074443980800022','Bob',1,1,NULL,1767225600.0);
CREATE TABLE sheet_rows (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	import_id INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	first_id INTEGER NOT NULL, 
	second_id INTEGER, 
	length INTEGER NOT NULL, 
	nth INTEGER NOT NULL, 
	rating DOUBLE, 
	experience INTEGER, 
	league_id INTEGER, 
	division INTEGER, 
	placed_id INTEGER, 
	placed_before INTEGER, variant TEXT DEFAULT 'backgammon' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(import_id) REFERENCES imports (id), 
	FOREIGN KEY(first_id) REFERENCES sheet_names (id), 
	FOREIGN KEY(second_id) REFERENCES sheet_names (id)
);
INSERT INTO "sheet_rows" VALUES(1,1456074443980800017,1,1767225600000003,'filed',1767225600.0,1,2,5,0,NULL,NULL,NULL,NULL,NULL,NULL,'tavla');
CREATE TABLE sign_ins (
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	expires_at DOUBLE NOT NULL, name TEXT, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sign_ins" VALUES('fed106816703ad8c76f1b9be144ccc8e66fddc573de75ead506536e8a2e820af','link',3,1767230100.0,'Ann');
CREATE TABLE standings (
	guild_id BIGINT NOT NULL, 
	edition INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	ranking TEXT NOT NULL, 
	place_key DOUBLE NOT NULL, 
	name TEXT NOT NULL, 
	score DOUBLE NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	played_at DOUBLE NOT NULL, 
	pr DOUBLE, 
	PRIMARY KEY (guild_id, edition, player_id, ranking), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "standings" VALUES(1456074443980800017,0,3,'rating',998490.0,'Ann',1510.0,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,0,3,'pr',1.00009661284089088441e+06,'Ann',-96.6128408908844,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,0,3,'2026-01',999990.0,'Ann',10.0,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,0,1,'rating',998510.0,'Bob',1490.0,0,1,1,1767225600.0,2.69347131252288818359e+01);
INSERT INTO "standings" VALUES(1456074443980800017,0,1,'pr',1.00002693471312522884e+06,'Bob',-2.69347131252288818359e+01,0,1,1,1767225600.0,2.69347131252288818359e+01);
INSERT INTO "standings" VALUES(1456074443980800017,0,1,'2026-01',1000010.0,'Bob',-10.0,0,1,1,1767225600.0,2.69347131252288818359e+01);
INSERT INTO "standings" VALUES(1456074443980800017,1,3,'rating',998490.0,'Ann',1510.0,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,1,3,'pr',1.00009661284089088441e+06,'Ann',-96.6128408908844,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,1,3,'2026-01',999990.0,'Ann',10.0,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,1,2,'tavla rating',998477.639320225,'Cat',1.5223606797749978341e+03,1,0,1,1767225600.0,NULL);
INSERT INTO "standings" VALUES(1456074443980800017,1,2,'tavla 2026-01',999977.639320225,'Cat',2.23606797749978341021e+01,1,0,1,1767225600.0,NULL);
INSERT INTO "standings" VALUES(1456074443980800017,1,1,'rating',998510.0,'Bob',1490.0,0,1,1,1767225600.0,2.69347131252288818359e+01);
INSERT INTO "standings" VALUES(1456074443980800017,1,1,'pr',1.00002693471312522884e+06,'Bob',-2.69347131252288818359e+01,0,1,1,1767225600.0,2.69347131252288818359e+01);
INSERT INTO "standings" VALUES(1456074443980800017,1,1,'2026-01',1000010.0,'Bob',-10.0,0,1,1,1767225600.0,2.69347131252288818359e+01);
INSERT INTO "standings" VALUES(1456074443980800017,1,1,'tavla rating',998522.360679775,'Bob',1.47763932022500216589e+03,0,1,1,1767225600.0,NULL);
INSERT INTO "standings" VALUES(1456074443980800017,1,1,'tavla 2026-01',1.00002236067977501082e+06,'Bob',-2.23606797749978341021e+01,0,1,1,1767225600.0,NULL);
CREATE TABLE teammates (
	match_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	missed INTEGER NOT NULL, 
	gone BOOLEAN NOT NULL, 
	founder BOOLEAN NOT NULL, 
	PRIMARY KEY (match_id, player_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "teammates" VALUES(5,3,'Ann',0,1767229200.0,1767229200.0,0,0,1);
INSERT INTO "teammates" VALUES(5,1,'Bob',0,1767229200.0,1767229200.0,0,0,0);
CREATE TABLE threads (
	guild_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	public BOOLEAN, 
	PRIMARY KEY (guild_id, thread_id)
);
CREATE TABLE tournament_entries (
	tournament_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, checked_in BOOLEAN DEFAULT 0 NOT NULL, fixed_seed INTEGER, 
	PRIMARY KEY (tournament_id, player_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tournament_entries" VALUES(1,3,1,'Ann',0,NULL);
INSERT INTO "tournament_entries" VALUES(1,1,2,'Bob',0,NULL);
INSERT INTO "tournament_entries" VALUES(2,3,1,'Ann',0,NULL);
INSERT INTO "tournament_entries" VALUES(2,1,2,'Bob',0,NULL);
INSERT INTO "tournament_entries" VALUES(3,2,1,'Cat',0,NULL);
CREATE TABLE tournament_matches (
	match_id INTEGER NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	PRIMARY KEY (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "tournament_matches" VALUES(3,1);
INSERT INTO "tournament_matches" VALUES(4,2);
CREATE TABLE tournaments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	conditions TEXT NOT NULL, 
	draw TEXT NOT NULL, 
	timetable TEXT NOT NULL, 
	champion_id INTEGER, 
	ended_at DOUBLE, 
	league_id INTEGER, 
	season INTEGER, channel_id BIGINT DEFAULT '0' NOT NULL, "key" TEXT DEFAULT 'none' NOT NULL, made_at DOUBLE, organiser_id INTEGER, 
	FOREIGN KEY(champion_id) REFERENCES players (id), 
	FOREIGN KEY(league_id) REFERENCES leagues (id) ON DELETE CASCADE
);
INSERT INTO "tournaments" VALUES(1,1456074443980800017,'Cup','cup','running','{"length":1,"pace":"daily","rated":true,"limit":128,"round_seconds":null,"division":null,"ahead":true,"no_show":null,"final_length":null,"clock":null,"variant":"nackgammon"}','{"format":"knockout","size":2,"pairings":[{"round":1,"slot":0,"seeds":[1,2],"done":false,"winner":null,"match_id":3,"seen":[],"absent":[],"bracket":0,"period":{"began_at":1767229200.0,"seconds":1209600.0,"deadline":1768438800.0},"reopened":false}],"withdrawn":[],"in_turn":false,"consolation":false,"moves":[],"dropped":[]}','{"starts_at":null,"round_began_at":0.0,"round_seconds":0.0,"deadline":1768438800.0,"next_batch_at":1767229200.0,"zone":"UTC","remind_at":null,"reminded":false,"repeats":0}',NULL,NULL,NULL,NULL,1456074443980800020,'879f94eee2dce9c39057bc6d',NULL,NULL);
INSERT INTO "tournaments" VALUES(2,1456074443980800017,'League','league','running','{"length":1,"pace":"daily","rated":true,"limit":16,"round_seconds":1209600.0,"division":1,"ahead":true,"no_show":null,"final_length":null,"clock":null,"variant":"backgammon"}','{"format":"round-robin","size":2,"pairings":[{"round":1,"slot":0,"seeds":[1,2],"done":false,"winner":null,"match_id":4,"seen":[],"absent":[],"bracket":0,"period":null,"reopened":false}],"withdrawn":[],"in_turn":false,"consolation":false,"moves":[0,0],"dropped":[]}','{"starts_at":null,"round_began_at":1767229200.0,"round_seconds":1209600.0,"deadline":1768438800.0,"next_batch_at":1767229215.0,"zone":"UTC","remind_at":null,"reminded":false,"repeats":0}',NULL,NULL,1,1,1456074443980800020,'291ff10da3bb823f30fc0623',NULL,NULL);
INSERT INTO "tournaments" VALUES(3,1456074443980800017,'Friends'' cup','friends'' cup','open','{"length":1,"pace":"daily","rated":false,"limit":8,"round_seconds":null,"division":null,"ahead":true,"no_show":null,"final_length":null,"clock":null,"variant":"backgammon"}','{"format":"knockout","size":0,"pairings":[],"withdrawn":[],"in_turn":false,"consolation":false,"moves":[],"dropped":[]}','{"starts_at":1767402000.0,"round_began_at":0.0,"round_seconds":0.0,"deadline":0.0,"next_batch_at":0.0,"zone":"UTC","remind_at":1767401100.0,"reminded":false,"repeats":0}',NULL,NULL,NULL,NULL,1456074443980800020,'300523193698aa83c5bc8c56',NULL,2);
CREATE TABLE votes (
	match_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	choice TEXT NOT NULL, 
	event TEXT NOT NULL, 
	judged BOOLEAN NOT NULL, 
	loss DOUBLE, 
	PRIMARY KEY (match_id, version, player_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "votes" VALUES(5,1,1,1,'4HPwATCwZ/ABMA','{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false,"setting":null}',0,NULL);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, made_at);
CREATE INDEX matches_by_player1 ON matches (player1, ended_at);
CREATE UNIQUE INDEX one_live_match_a_channel ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_guild ON matches (guild_id, ended_at);
CREATE INDEX matches_by_player0 ON matches (player0, ended_at);
CREATE INDEX jobs_by_due ON jobs (due);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX league_members_by_player ON league_members (player_id);
CREATE INDEX tournaments_by_season ON tournaments (league_id, season);
CREATE INDEX tournaments_by_champion ON tournaments (champion_id, guild_id);
CREATE INDEX tournaments_by_name ON tournaments (guild_id, folded_name);
CREATE INDEX tournament_entries_by_player ON tournament_entries (player_id);
CREATE INDEX tournament_matches_by_tournament ON tournament_matches (tournament_id);
CREATE INDEX outboxes_by_guild ON outboxes (guild_id, given_up);
CREATE INDEX standings_in_order ON standings (guild_id, edition, ranking, place_key, player_id, played_at);
CREATE UNIQUE INDEX players_by_alias ON players (alias);
CREATE INDEX reports_by_user ON reports (user_id);
CREATE INDEX reports_by_guild ON reports (guild_id);
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
CREATE INDEX imports_by_guild ON imports (guild_id, stage);
CREATE INDEX sheet_names_by_player ON sheet_names (player_id);
CREATE UNIQUE INDEX sheet_names_by_key ON sheet_names (guild_id, "key");
CREATE INDEX sheet_rows_in_order ON sheet_rows (guild_id, position);
CREATE INDEX sheet_rows_by_state ON sheet_rows (guild_id, state, position);
CREATE INDEX sheet_rows_by_import ON sheet_rows (import_id);
CREATE INDEX sheet_rows_by_first ON sheet_rows (first_id);
CREATE INDEX sheet_rows_by_second ON sheet_rows (second_id);
CREATE UNIQUE INDEX results_by_match ON results (match_id, seat);
CREATE INDEX results_by_player ON results (player_id, guild_id, position);
CREATE INDEX results_by_guild ON results (guild_id, position);
CREATE INDEX results_by_row ON results (row_id);
CREATE UNIQUE INDEX daily_puzzles_in_order ON daily_puzzles (guild_id, number);
CREATE UNIQUE INDEX daily_puzzles_by_position ON daily_puzzles (guild_id, position);
CREATE INDEX daily_answers_by_guild ON daily_answers (guild_id);
CREATE INDEX daily_answers_by_player ON daily_answers (player_id);
CREATE INDEX performances_by_player ON performances (player_id, played_at);
CREATE UNIQUE INDEX performances_by_report ON performances (report_id, player_id);
CREATE INDEX puzzles_by_player ON puzzles (player_id, topic, due);
CREATE INDEX matches_by_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX matches_given_up ON matches (guild_id) WHERE given_up;
CREATE INDEX shared_rows_by_import ON shared_rows (import_id);
CREATE INDEX polls_by_asker ON polls (asker_id);
CREATE INDEX polls_by_guild ON polls (guild_id);
CREATE INDEX poll_answers_by_user ON poll_answers (user_id);
CREATE INDEX poll_answers_by_guild ON poll_answers (guild_id);
CREATE INDEX teammates_by_player ON teammates (player_id);
CREATE INDEX votes_by_player ON votes (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',3);
INSERT INTO "sqlite_sequence" VALUES('matches',5);
INSERT INTO "sqlite_sequence" VALUES('reports',2);
INSERT INTO "sqlite_sequence" VALUES('daily_series',1);
INSERT INTO "sqlite_sequence" VALUES('daily_puzzles',1);
INSERT INTO "sqlite_sequence" VALUES('imports',1);
INSERT INTO "sqlite_sequence" VALUES('sheet_names',2);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
INSERT INTO "sqlite_sequence" VALUES('leagues',1);
INSERT INTO "sqlite_sequence" VALUES('polls',1);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE class_topics (
	class_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	released_at DATETIME, 
	reading TEXT NOT NULL, 
	CONSTRAINT pk_class_topics PRIMARY KEY (class_id, topic), 
	CONSTRAINT fk_class_topics_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_topics" VALUES(1,'sums','2027-03-01 12:00:00.000000','Núñez, §2');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	slug TEXT NOT NULL, 
	title TEXT NOT NULL, 
	timezone TEXT NOT NULL, 
	join_code TEXT NOT NULL, 
	simulated BOOLEAN NOT NULL, archived_at DATETIME, 
	CONSTRAINT uq_classes_join_code UNIQUE (join_code), 
	CONSTRAINT uq_classes_slug UNIQUE (slug)
);
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','J75NUSN3',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','SH34GWCH',0,'2027-03-01 12:00:00.000000');
CREATE TABLE corrections (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	by_id INTEGER, 
	by_name TEXT NOT NULL, 
	reverses_id INTEGER, 
	quiz_id INTEGER, 
	template TEXT, 
	draws TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_corrections_by_id FOREIGN KEY(by_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_corrections_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_corrections_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE SET NULL, 
	CONSTRAINT fk_corrections_reverses_id FOREIGN KEY(reverses_id) REFERENCES corrections (id), 
	CONSTRAINT uq_corrections_reverses_id UNIQUE (reverses_id)
);
INSERT INTO "corrections" VALUES(1,1,'full-credit','add in week-1','Unclear wording',1,'Teacher',NULL,1,'add',NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "corrections" VALUES(2,1,'reversal','correction 1','It was clear',1,'Teacher',1,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "corrections" VALUES(3,1,'override','add in week-1','Right method',1,'Teacher',NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "corrections" VALUES(4,1,'full-credit','add','Cut short',NULL,'Teacher',NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE drafts (
	task_id INTEGER NOT NULL, 
	texts JSON NOT NULL, 
	confidence INTEGER, 
	revision INTEGER NOT NULL, 
	saved_at DATETIME NOT NULL, stamps JSON, 
	CONSTRAINT pk_drafts PRIMARY KEY (task_id), 
	CONSTRAINT fk_drafts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(20,'["2058"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "4c321f7beae7:1", "confidence": "4c321f7beae7:1"}');
INSERT INTO "drafts" VALUES(21,'["168", "336"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "9dc094483ef6:1", "1": "9dc094483ef6:1", "confidence": "9dc094483ef6:1"}');
INSERT INTO "drafts" VALUES(22,'["2"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "e0b2c847767f:1", "confidence": "e0b2c847767f:1"}');
INSERT INTO "drafts" VALUES(23,'["142"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "00bfe40c7a11:1", "confidence": "00bfe40c7a11:1"}');
CREATE TABLE extensions (
	quiz_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	due DATETIME, 
	extra_minutes INTEGER NOT NULL, excused BOOLEAN DEFAULT 0 NOT NULL, opens DATETIME, minutes INTEGER, attempts INTEGER, 
	CONSTRAINT pk_extensions PRIMARY KEY (quiz_id, person_id), 
	CONSTRAINT fk_extensions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_extensions_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "extensions" VALUES(1,3,'2027-03-09 12:00:00.000000',10,0,NULL,NULL,NULL);
CREATE TABLE faults (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	template TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	seed TEXT, 
	count INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT uq_faults_template_detail UNIQUE (template, detail)
);
INSERT INTO "faults" VALUES(1,'third','ZeroDivisionError: division by zero','7',1,'2027-03-01 12:00:00.000000');
CREATE TABLE "flags" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	comment TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	resolved_at DATETIME, 
	resolver_id INTEGER, 
	CONSTRAINT uq_flags_task_id UNIQUE (task_id), 
	CONSTRAINT fk_flags_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_flags_resolver_id FOREIGN KEY(resolver_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "flags" VALUES(1,1,'Is this right?','2027-03-01 12:00:00.000000',NULL,NULL);
CREATE TABLE grades (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	response_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	score TEXT NOT NULL, 
	code TEXT NOT NULL, 
	message TEXT NOT NULL, 
	mistake TEXT, 
	correction_id INTEGER, 
	at DATETIME NOT NULL, text TEXT, staged_by INTEGER, 
	CONSTRAINT fk_grades_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id), 
	CONSTRAINT fk_grades_response_id FOREIGN KEY(response_id) REFERENCES responses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_grades_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "grades" VALUES(1,1,1,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(2,2,1,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(3,3,5,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(4,4,6,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(5,5,7,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(6,6,8,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(7,7,9,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(8,8,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(9,9,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(10,10,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(11,11,11,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(12,12,11,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(13,13,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(14,14,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(15,15,13,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(16,16,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(17,17,15,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(18,18,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(19,19,17,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(20,20,18,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(21,21,18,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(22,22,19,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(23,23,21,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(24,24,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(25,25,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(26,26,22,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(27,23,21,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(28,23,21,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(29,23,21,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(30,23,21,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
CREATE TABLE handshakes (
	token_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	facts JSON NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_handshakes PRIMARY KEY (token_hash)
);
INSERT INTO "handshakes" VALUES('b854d77c76b2ee797bc4dc0ddef391e4c88a0841e690ea33c7623f98dc58f6e6','made-up','{}','2027-03-01 12:10:00.000000');
CREATE TABLE identities (
	person_id INTEGER NOT NULL, 
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	linked_at DATETIME NOT NULL, 
	CONSTRAINT pk_identities PRIMARY KEY (issuer, subject), 
	CONSTRAINT fk_identities_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES(2,'https://lms.example.edu','3','2027-03-01 12:00:00.000000');
CREATE TABLE late_texts (
	task_id INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_late_texts PRIMARY KEY (task_id, part), 
	CONSTRAINT fk_late_texts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "late_texts" VALUES(20,0,'7','2027-03-01 12:00:00.000000');
CREATE TABLE links (
	token_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person_id INTEGER, 
	issuer_id INTEGER, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (token_hash), 
	CONSTRAINT fk_links_issuer_id FOREIGN KEY(issuer_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('2e4816718cb2473b3fd6ba667c83fc678a6022908b7b6236a6f2bdbca158b6ec','reset',3,1,'2027-03-03 12:00:00.000000');
CREATE TABLE lti_columns (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id INTEGER NOT NULL, 
	quiz_id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	CONSTRAINT fk_lti_columns_course_id FOREIGN KEY(course_id) REFERENCES lti_courses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_columns_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_columns_course_id_url UNIQUE (course_id, url)
);
INSERT INTO "lti_columns" VALUES(1,1,1,'https://lms.example.edu');
CREATE TABLE lti_courses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	context_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	columns_url TEXT NOT NULL, 
	members_url TEXT NOT NULL, 
	scopes JSON NOT NULL, 
	compare_at DATETIME, 
	failures INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	CONSTRAINT fk_lti_courses_platform_id FOREIGN KEY(platform_id) REFERENCES lti_platforms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_courses_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_courses_platform_id_context_id UNIQUE (platform_id, context_id)
);
INSERT INTO "lti_courses" VALUES(1,1,1,'2','Stats','https://lms.example.edu','https://lms.example.edu','[]',NULL,0,'');
CREATE TABLE lti_keys (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	private TEXT NOT NULL, 
	made_at DATETIME NOT NULL, 
	retired_at DATETIME
);
INSERT INTO "lti_keys" VALUES(1,'not a key','2027-03-01 12:00:00.000000','2024-06-05 12:00:00.000000');
CREATE TABLE lti_members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	subject TEXT NOT NULL, 
	CONSTRAINT fk_lti_members_course_id FOREIGN KEY(course_id) REFERENCES lti_courses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_members_course_id_subject UNIQUE (course_id, subject)
);
INSERT INTO "lti_members" VALUES(1,1,2,'3');
CREATE TABLE lti_platforms (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	deployment_id TEXT NOT NULL, 
	auth_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	own_url TEXT NOT NULL, 
	hosts JSON NOT NULL, 
	trusted BOOLEAN NOT NULL, 
	sender TEXT, 
	busy_until DATETIME, 
	CONSTRAINT uq_lti_platforms_issuer_client_id_deployment_id UNIQUE (issuer, client_id, deployment_id)
);
INSERT INTO "lti_platforms" VALUES(1,'LMS','https://lms.example.edu','c','1','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','["https://lms.example.edu"]',0,NULL,NULL);
CREATE TABLE lti_scores (
	column_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	accepted TEXT, 
	tried TEXT, 
	stamp DATETIME NOT NULL, 
	settled BOOLEAN NOT NULL, 
	failures INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	retry_at DATETIME, 
	CONSTRAINT pk_lti_scores PRIMARY KEY (column_id, member_id), 
	CONSTRAINT fk_lti_scores_column_id FOREIGN KEY(column_id) REFERENCES lti_columns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_scores_member_id FOREIGN KEY(member_id) REFERENCES lti_members (id) ON DELETE CASCADE
);
INSERT INTO "lti_scores" VALUES(1,1,'1 of 3','1 of 3','2027-03-01 12:00:00.000000',1,0,'',NULL);
CREATE TABLE members (
	class_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	active BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	login TEXT NOT NULL, 
	email TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	lms_id TEXT NOT NULL, 
	section TEXT NOT NULL, 
	extra_time_percent INTEGER NOT NULL, role_from_lms BOOLEAN, grants_extensions BOOLEAN DEFAULT 0 NOT NULL, own_sections_only BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (class_id, person_id), 
	CONSTRAINT fk_members_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,1,'instructor',1,'Teacher','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(1,2,'student',1,'Ana','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(1,3,'student',1,'Ben','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(2,1,'instructor',1,'Teacher','','','','','',0,NULL,0,0);
CREATE TABLE misreads (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	code TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_misreads_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "misreads" VALUES(1,2,'1 +','syntax','2027-03-01 12:00:00.000000');
CREATE TABLE pending (
	correction_id INTEGER NOT NULL, 
	until DATETIME, 
	CONSTRAINT pk_pending PRIMARY KEY (correction_id), 
	CONSTRAINT fk_pending_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id) ON DELETE CASCADE
);
INSERT INTO "pending" VALUES(4,'2027-03-01 12:00:45.000000');
CREATE TABLE people (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	login TEXT, 
	name TEXT NOT NULL, 
	password_hash TEXT, 
	role TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT uq_people_login UNIQUE (login)
);
INSERT INTO "people" VALUES(1,'teacher','Teacher','','instructor','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$gKsp3YGRbGtG8S4jLFnISA$VZoo+sX6G6ybU0/dqNb7j16cnSnDW9UkfeLdTtgcC6M','student','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(3,'ben','Ben','','student','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(4,NULL,'Guest',NULL,'guest','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(5,NULL,'Half Way',NULL,'student','2027-03-01 12:00:00.000000');
CREATE TABLE quizzes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	"plan" JSON NOT NULL, 
	withholds BOOLEAN NOT NULL, opens_at DATETIME, closes_at DATETIME, 
	CONSTRAINT fk_quizzes_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_quizzes_class_id_slug UNIQUE (class_id, slug)
);
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"opens": null, "due": "2027-03-08T12:00:00Z", "access_code": "", "id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "count": 1, "points": "1"}], "instructions": "", "sections": [], "minutes": 30, "attempts": 1, "mode": "quiz", "tries": null, "late": [], "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,'2027-03-09 12:10:00.000000');
CREATE TABLE responses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	hints_seen INTEGER NOT NULL, 
	confidence INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_responses_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT uq_responses_task_id_attempt_part UNIQUE (task_id, attempt, part)
);
INSERT INTO "responses" VALUES(1,1,1,0,'5390',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'153',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(22, 18)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'[0.11, 0.419]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'(1 + S)/20',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'17/24',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'It rises',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'3/7',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,10,1,1,'24/31',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,10,1,2,'11',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,11,1,0,'12',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,11,1,1,'Too high',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,12,1,0,'(0, 0.05)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,12,1,1,'(0.24, 0.2025)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,13,1,0,'[5, 11]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,14,1,0,'Split the cases at random: 400 for training and 27 for calibration; Fit the model to the training cases; Find the absolute error on each calibration case; Let $q$ be the error of rank 24, counting from the smallest; For a new case, report the prediction $\pm\, q$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,15,1,0,'0.28, 0.93, 2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,16,1,0,'(0.0001, 9.57), (0.000215443, 9.54), (0.000464159, 9.48), (0.001, 9.37), (0.00215443, 9.13), (0.00464159, 8.67), (0.01, 7.93), (0.0215443, 6.95), (0.0464159, 6.06), (0.1, 5.56), (0.215443, 5.31), (0.464159, 4.99), (1, 4.57), (2.15443, 4.3), (4.64159, 4.46), (10, 5.09), (21.5443, 5.98), (46.4159, 6.79), (100, 7.36), (215.443, 7.68), (464.159, 7.85), (1000, 7.93), (2154.43, 7.97), (4641.59, 7.98), (10000, 7.99), (21544.3, 8), (46415.9, 8), (100000, 8), (215443, 8), (464159, 8), (1e6, 8)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,17,1,0,'A flat prior over all values of $b$; Prior $\mathcal{N}(0, 3)$, as ever more such data arrive; Prior $\mathcal{N}(4, 3)$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,18,1,0,'[[6.5, 2], [2, 18.5]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,18,1,1,'[[0.1591, -0.01720], [-0.01720, 0.05591]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,19,1,0,'3.4',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(23,20,1,0,'2058',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(24,21,1,0,'168',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(25,21,1,1,'336',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(26,22,1,0,'2',0,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE "results" (
	task_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	quiz_id INTEGER, 
	sitting_id INTEGER, 
	at DATETIME NOT NULL, 
	tried BOOLEAN NOT NULL, 
	first_right BOOLEAN NOT NULL, 
	first_score DOUBLE NOT NULL, 
	unaided BOOLEAN NOT NULL, 
	mistake TEXT, 
	confidence INTEGER, 
	seconds DOUBLE, 
	tries INTEGER NOT NULL, 
	credit TEXT NOT NULL, 
	staged_by INTEGER DEFAULT '0' NOT NULL, 
	replaced_by INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (task_id, staged_by), 
	CONSTRAINT fk_results_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1,2,1,'add','sums','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,0,0.0,1,'multiplies',80,0.0,2,'1',0,0);
INSERT INTO "results" VALUES(5,3,5,'beta-design-a-prior','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(6,3,6,'beta-draw-belief','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(7,3,7,'beta-mean-formula','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(8,3,8,'beta-next-success','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(9,3,9,'beta-stronger-prior','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(10,3,10,'beta-two-rates','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(11,3,11,'calibration-read-diagram','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(12,3,12,'calibration-useless-forecaster','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(13,3,13,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(14,3,14,'conformal-procedure','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(15,3,15,'gp-draw-band','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(16,3,16,'loo-sketch-held-out','leave-one-out','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(17,3,17,'ridge-map-meets-mle','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(18,3,18,'ridge-posterior-covariance','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(19,3,19,'ucb-mark-next','bayesian-optimization','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(20,2,21,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(20,2,21,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(21,2,20,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(22,2,22,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE rounds (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	guests BOOLEAN NOT NULL, 
	counts BOOLEAN NOT NULL, 
	phase TEXT NOT NULL, 
	ballot INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	code TEXT, 
	host_id INTEGER, 
	withholds BOOLEAN NOT NULL, 
	opened_at DATETIME, 
	closed_at DATETIME, 
	revealed_at DATETIME, 
	changed_at DATETIME NOT NULL, 
	CONSTRAINT fk_rounds_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rounds_host_id FOREIGN KEY(host_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_rounds_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id), 
	CONSTRAINT uq_rounds_code UNIQUE (code)
);
INSERT INTO "rounds" VALUES(1,1,26,1,1,1,'queued',1,0,NULL,NULL,0,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('320fa33774b555dab4f6040b4bee51510bf76624f574976998d6e618e8985658',4,'2027-08-28 12:00:00.000000');
CREATE TABLE sittings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id INTEGER NOT NULL, 
	quiz_id INTEGER, 
	preview BOOLEAN NOT NULL, 
	marks_predictions BOOLEAN NOT NULL, 
	free_points TEXT NOT NULL, 
	possible TEXT NOT NULL, 
	minutes INTEGER, 
	due DATETIME, 
	started_at DATETIME NOT NULL, 
	deadline DATETIME, 
	handed_in_at DATETIME, homework BOOLEAN DEFAULT 0 NOT NULL, late_percent INTEGER, reopened_to DATETIME, 
	CONSTRAINT fk_sittings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sittings_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id)
);
INSERT INTO "sittings" VALUES(1,3,NULL,0,1,'0','2',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL,0,NULL,NULL);
INSERT INTO "sittings" VALUES(2,2,1,0,0,'0','3',30,'2027-03-08 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:30:00.000000','2027-03-01 12:00:00.000000',0,NULL,NULL);
INSERT INTO "sittings" VALUES(3,3,1,0,0,'0','3',30,'2027-03-09 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:40:00.000000',NULL,0,NULL,NULL);
CREATE TABLE snapshots (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT uq_snapshots_digest UNIQUE (digest)
);
INSERT INTO "snapshots" VALUES(1,'d1ce5d0bd555872fde5ec954a79d0bc0b0d62a1979e7a8620b8c257f9b075df9','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 55 + 98?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"153","mistakes":[{"name":"multiplies","value":"5390","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 153.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'81427e042324590600b4d04adf34c3a7130943fe0bbd11eb9bb2111d7aa352f3','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 600?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"200","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"1800","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'49a6b1f304c8c88b24e72a9a6065bb26297f88653d31950cec6e1b3c6906f2c0','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 57 + 64?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"121","mistakes":[{"name":"multiplies","value":"3648","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 121.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(4,'899108b58652b6a87cf521c8626d4ff1a6968b7653aacbb306792ec99648e4af','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 35 + 27 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"even","options":["even","neither","odd"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 62.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(5,'2506f944543be0222937b29a8d2ac62a9956bfde319f9824024993115d7f14bf','{"version":1,"title":"Any prior with this mean and this firmness","item":{"prompt":"You need a $\\mathrm{Beta}(a, b)$ prior for the share of seeds that sprout. Its mean must be 0.55. It must also be firm\nenough that, even if the first 12 seeds all sprout, the posterior mean is at most 0.7.\n\nGive any $a$ and $b$ that do both.","parts":[{"name":"answer","prompt":"","answer":{"kind":"satisfying","example":[["a","22"],["b","18"]],"conditions":["a > 0","b > 0","a/(a+b) = 11/20","(a+12)/(a+b+12) <= 7/10"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior-strength","value":{"kind":"satisfying","example":[["a","11/20"],["b","9/20"]],"conditions":["a > 0","b > 0","a/(a+b) = 11/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is right, but the prior is too weak. Scale both counts up together.","may_coincide":false},{"name":"swaps-counts","value":{"kind":"satisfying","example":[["a","18"],["b","22"]],"conditions":["a > 0","b > 0","b/(a+b) = 11/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is $a/(a+b)$: it is $a$ that counts the successes.","may_coincide":false},{"name":"odds-for-mean","value":{"kind":"satisfying","example":[["a","22"],["b","40"]],"conditions":["a > 0","b > 0","a/b = 11/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"$a/b$ is the odds. The mean is $a/(a+b)$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Write $s = a + b$ for the prior''s strength. The mean then fixes $a = 0.55 s$.","The posterior mean is $(a + 12)/(s + 12)$. Find how large $s$ must be, and take any larger value."],"solution":"With strength $s = a + b$, the mean fixes $a = 0.55 s$. After 12 successes you need\n\n$$\\frac{0.55 s + 12}{s + 12} \\le 0.7, \\quad \\text{so} \\quad\ns \\ge \\frac{12 \\times 0.3}{0.15} = 24$$\n\nAny such $s$ will do. For example, $s = 40$ gives $a = 22$ and $b = 18$. The mean says\nwhere a prior sits, and the strength says how many observations it takes to move it.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'85c430235b9684df621582bdfb576fa01287b6e29c48ab35f9adc43932e07463','{"version":1,"title":"Change your mind","item":{"prompt":"How often does a seed from this packet sprout? You expect about **4 in 10**, and you trust that as much as if you had watched\n10 seeds. The curve shows this belief. You are 90% sure that the true rate lies along the level line.\n\nNow you watch 10 seeds, and **1 of the 10** succeeds.\n\nDraw the range that you should now be 90% sure of. A guess is fine.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":0.109906,"high":0.41912,"axis":"x","features":[{"measure":"centre","within":0.05,"weight":2.0,"feedback":""},{"measure":"width","factor":1.4,"weight":1.0,"feedback":""}],"start":[0.16875,0.655059],"axes":{"x":[0.0,1.0,false],"y":[0.0,7.5,false]},"mistakes":[{"name":"ignores-prior","value":[-0.0546069,0.254607],"feedback":"That trusts only the new seeds. What you believed before still counts, as much as 10 more.","may_coincide":false},{"name":"ignores-data","value":[0.16875,0.655059],"feedback":"That keeps your old belief, but the 10 new seeds count too.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Pool the 10 imagined seeds with the 10 real ones. What share of them all succeeded?","You know more than you did. Should the range be wider than before, or narrower?"],"solution":"Treat your old belief as 4 successes in 10 seeds, and add what you saw. Your new estimate is\n\n$$\\frac{4 + 1}{10 + 10} = 0.25$$\n\nIt rests on 20 seeds instead of 10, so the range narrows. It was 0.17 to 0.66, and is\nnow 0.11 to 0.42.\n\nThe belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the\nother is a Bayesian update.","figure":{"title":"Which success rates are believable?","x_label":"True success rate","y_label":"How believable","description":"Your belief is a hump, with its middle 90% from 0.17 to 0.66. What you saw is at 0.1.","x_range":[0.0,1.0],"y_range":[0.0,7.5],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Belief before","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,0.000479299,0.00364461,0.0116857,0.0263007,0.0487482,0.0798957,0.120265,0.170075,0.229279,0.297607,0.374592,0.459608,0.551896,0.650589,0.754743,0.86335,0.975366,1.08973,1.20536,1.32121,1.43623,1.54943,1.65985,1.76658,1.86877,1.96566,2.05654,2.14076,2.21777,2.2871,2.34834,2.40118,2.44538,2.48077,2.50727,2.52486,2.5336,2.53361,2.52507,2.50823,2.48337,2.45086,2.41107,2.36444,2.31143,2.25254,2.18828,2.1192,2.04583,1.96875,1.88852,1.8057,1.72087,1.63456,1.54732,1.45968,1.37214,1.28517,1.19924,1.11477,1.03215,0.951752,0.873898,0.798883,0.726961,0.65835,0.593232,0.53175,0.474009,0.420079,0.369995,0.323756,0.281331,0.242657,0.207642,0.176168,0.148096,0.123262,0.101487,0.0825754,0.0663214,0.0525091,0.0409175,0.0313234,0.0235041,0.0172411,0.0123227,0.00854643,0.00572221,0.00367416,0.00224268,0.00128601,0.000681349,0.000325515,0.000135037,4.56609e-05,1.11777e-05,1.51795e-06,4.89031e-08,0.0],"faint":false},{"mark":"line","label":"Belief before","x":[0.16875,0.655059],"y":[0.691827,0.691827],"faint":false},{"mark":"rule","label":"What you saw","x":0.1,"y":null}]},"reveal":{"outcome":"You expected 0.4 and saw 0.1. Your new belief lands halfway between the two. It is also narrower, because you know more.","illustration":"beta-update-more-tries","settings":{"tries":10,"fraction":0.1,"a":4,"b":6},"before":{"pairs":[["tries",0]]},"marks":[{"mark":"line","label":"Belief after","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,0.000505089,0.00701068,0.0307443,0.0840451,0.177209,0.316862,0.505392,0.741079,1.01865,1.33006,1.66535,2.01353,2.3633,2.70374,3.02486,3.31791,3.57572,3.79279,3.96533,4.09124,4.16996,4.20233,4.19041,4.13724,4.04662,3.92295,3.77094,3.59552,3.40161,3.19398,2.97721,2.7555,2.53267,2.3121,2.09669,1.88888,1.69063,1.50346,1.32847,1.16636,1.01751,0.881991,0.759621,0.650007,0.55259,0.46668,0.391497,0.326202,0.269924,0.221786,0.180926,0.146509,0.117747,0.0938987,0.074285,0.058286,0.0453454,0.0349685,0.0267213,0.0202265,0.01516,0.0112464,0.00825394,0.00599004,0.00429617,0.00304338,0.00212799,0.00146761,0.000997551,0.000667674,0.000439623,0.000284458,0.000180659,0.000112468,6.85299e-05,4.08025e-05,2.36934e-05,1.33897e-05,7.34604e-06,3.90171e-06,1.9997e-06,9.85248e-07,4.64593e-07,2.0858e-07,8.85989e-08,3.53396e-08,1.31147e-08,4.47655e-09,1.38526e-09,3.81457e-10,9.12086e-11,1.83183e-11,2.94971e-12,3.55716e-13,2.89034e-14,1.32556e-15,2.46184e-17,8.78616e-20,5.58491e-24,0.0],"faint":false},{"mark":"line","label":"Belief after","x":[0.109906,0.41912],"y":[0.893382,0.893382],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(7,'005315da79264d6aa1832e69827779943ee148bd4b434b611c397f20fe97f6a1','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 5)$. You will observe 14 runs.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(1 + S)/20","variables":{"S":["0","14"]},"mistakes":[{"name":"ignores-prior","value":"S/14","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(0 + S)/18","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $14 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(1 + S,\\; 19 - S)$. Its counts always add up to 20, so\n\n$$\\text{mean} = \\frac{1 + S}{20}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(8,'2736b4dfd85b01c29caefd425474447ba8913329cb4edfae228c6c74c4254bc1','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(5, 4)$. Of 15 answers, 12 succeed.\n\nWhat is the probability that the next answer succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"17/24","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"4/5","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"5/9","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"8/11","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"17/36","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 12, to the first count and the failures, 3, to the second: the posterior is\n$\\mathrm{Beta}(17, 7)$. The chance of a success is its mean:\n\n$$\\frac{5 + 12}{5 + 4 + 15} \\approx 0.7083$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'83dd7b10e0617c58e94d8b779154544f60c70fb6f1b65d3286f9c9c3fc7c3c27','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(4, 1)$. Of 14 runs, none succeeds.\n\nA colleague has the same data, but both of their prior counts are 10 times yours:\n$\\mathrm{Beta}(40, 10)$. On moving from your prior to theirs, what happens to the probability\nthat the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It rises","options":["It rises","It stays the same","It falls"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A stronger prior pulls the estimate toward its own mean, which here is above the data''s fraction.","may_coincide":false},{"name":"ignores-prior-strength","value":"It stays the same","feedback":"The prior''s mean is the same, but it now counts for more trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{4}{5}$, is above the data''s fraction, $0$.\n\n$$\\text{yours} = \\frac{4 + 0}{4 + 1 + 14} \\approx 0.2105$$\n\n$$\\text{theirs} = \\frac{40 + 0}{40 + 10 + 14} = 0.625$$","figure":null,"reveal":{"outcome":"It rises. The prior mean, $\\frac{4}{5}$, is above the data''s fraction, $0$.","illustration":"beta-update-stronger","settings":{"factor":10,"a":4,"b":1,"n":14,"s":0}}}}');
INSERT INTO "snapshots" VALUES(10,'e94f5dd49103368fdcc642e63814e3c7373b3aab34309f94b3a05791d580e775','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two translation models are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(1, 4)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $2$ | $2$ |\n| Old | $26$ | $23$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"3/7","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/5","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"24/31","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"23/26","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/5","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"11","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"10","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{1 + 2}{1 + 4 + 2} \\approx 0.4286$$\n\n$$\\text{old} = \\frac{1 + 23}{1 + 4 + 26} \\approx 0.7742$$\n\nThe new model has never failed, but 2 tests are too few to move it far from the prior: $0.429$\nis below $0.774$. After $m$ more passes, it is ahead if\n\n$$\\frac{3 + m}{7 + m} > 0.7742$$\n\nThe two sides are equal at $m \\approx 10.7$, so it takes 11 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'5fb1902c7bca0caf7a496a04fdfeb873bcad001e73cf3f748344714d7744506d','{"version":1,"title":"Reading a reliability diagram","item":{"prompt":"A model forecasts the probability that a code patch will pass its tests. Its reliability diagram groups the records by forecast. Each point shows how often the\nevent happened in one group. Every height is a multiple of $0.2$.\n\nLook at the group of 60 records with a forecast of $0.3$.","parts":[{"name":"events","prompt":"In how many of these records did the event happen?","answer":{"kind":"integer","key":"12","mistakes":[{"name":"forecast-for-frequency","value":"18","feedback":"That is how many the forecast promised. The point''s height shows what really happened.","may_coincide":false}]},"weight":"1","carried":null},{"name":"side","prompt":"Was the forecast for this group too high or too low?","answer":{"kind":"choice","key":"Too high","options":["Too high","Too low"],"shuffle":false,"mistakes":[{"name":"swaps-axes","value":"Too low","feedback":"The point is below the diagonal, so the event happened less often than the model said.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Find $0.3$ on the horizontal axis, and read the height of the point above it.","That height is the share of the group''s records in which the event happened."],"solution":"At a forecast of $0.3$, the point''s height is $0.2$. So the event happened in\n$0.2 \\times 60 = 12$ records, where the forecast promised about 18.\n\nThe forecast was too high. A point below the diagonal means a forecast that is too high, and a point\nabove it means one that is too low.","figure":{"title":"Reliability diagram","x_label":"Forecast","y_label":"Observed frequency","description":"The observed frequency is 0.2 at a forecast of 0.1; 0.2 at a forecast of 0.3; 0.6 at a forecast of 0.5; 0.8 at a forecast of 0.7; 1 at a forecast of 0.9.","x_range":[0.0,1.0],"y_range":[-0.04,1.04],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Perfect calibration","x":[0.0,1.0],"y":[0.0,1.0],"faint":false},{"mark":"points","label":"The model","x":[0.1,0.3,0.5,0.7,0.9],"y":[0.2,0.2,0.6,0.8,1.0],"highlight":true}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'417a8016eeeeb027c5be50a6327103f6c43231c037eaf839736dd4532bf33fdb','{"version":1,"title":"Is a calibrated forecaster a good one?","item":{"prompt":"Two models, A and B, forecast the probability that a user will accept its suggestion. They are tested on the same two\ngroups of records.\n\n| Group | Records | Events | A says | B says |\n| --- | --- | --- | --- | --- |\n| First | $50$ | $10$ | $0.4$ | $0.25$ |\n| Second | $50$ | $30$ | $0.4$ | $0.55$ |\n\nFor a model''s expected calibration error (ECE), records share a bin when it gives them the same forecast.\nIts Brier score is the mean squared difference between forecast and outcome (1 for an event, 0 for none).","parts":[{"name":"ece","prompt":"Give the ECE of A and of B, in that order.","answer":{"kind":"vector","keys":["0","1/20"],"rtol":"1/100","atol":"0","mistakes":[{"name":"splits-equal-forecasts","value":["1/5","1/20"],"feedback":"A gives every record the same forecast, so they all share one bin. Its ECE does not see the two groups.","may_coincide":false},{"name":"error-for-gap","value":["12/25","1/20"],"feedback":"A gives every record the same forecast, so they all share one bin. Compare the forecast with that bin''s frequency, not with each outcome.","may_coincide":false}]},"weight":"1","carried":null},{"name":"brier","prompt":"Give the Brier score of A and of B, in that order.","answer":{"kind":"vector","keys":["6/25","81/400"],"rtol":"1/100","atol":"0","mistakes":[{"name":"frequency-for-outcome","value":["1/25","1/400"],"feedback":"The Brier score compares a forecast with each outcome, 0 or 1, and not with a group''s frequency.","may_coincide":false},{"name":"calibrated-means-perfect","value":["0","81/400"],"feedback":"A is right on average, but it misses every single outcome.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A has one bin, and B has two. The ECE averages the bins'' gaps between forecast and observed frequency.","With a forecast $p$, an event has a squared error of $(1 - p)^2$, and any other record has $p^2$."],"solution":"The event happened in a share $0.4$ of all the records. That is exactly A''s forecast, so A''s ECE\nis 0. B''s two bins are equally large, so its ECE is\n\n$$\\frac{|0.2 - 0.25| + |0.6 - 0.55|}{2} = 0.05$$\n\nA''s Brier score is\n$0.4 \\times 0.6^2 + 0.6 \\times 0.4^2 = 0.24$. B''s\nsquared errors add up to $10 \\times 0.75^2 + 40 \\times 0.25^2 + 30 \\times 0.45^2 + 20 \\times 0.55^2 = 20.25$, so its score is\n\n$$\\frac{20.25}{100} = 0.2025$$\n\nA is perfectly calibrated, and yet useless for telling one record from another. B has the worse ECE but the\nbetter Brier score, because it separates the groups. Never judge a forecaster by calibration alone.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'f2562bb79ac9098f1a76bd640dedf737d869394f3cb1e91b461b0fc24f427eb0','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts a server''s latency on a request. To calibrate it, you record its absolute residuals on 5 held-out requests, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.4$. The residuals are $3.6$, $0.6$, $3$, $1.7$, $2.5$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $8$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"5","high":"11","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["11/2","21/2"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["13/2","19/2"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["63/10","97/10"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 6 places among the 5 known ones, so rank $k$ covers it with probability $k / 6$. That must reach $0.6$, so round up:\n\n$$k = \\lceil 6 \\times 0.6 \\rceil = \\lceil 3.6 \\rceil = 4$$\n\nIn order, the residuals are $0.6$, $1.7$, $2.5$, $3$, $3.6$. Rank 4 is $3$, so the interval is\n\n$$8 \\pm 3 = [5,\\; 11]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'6ffedd92f57f8f9a6f7cc6a88b0f866a69afceee5b33c8f41690e0edce824e22','{"version":1,"title":"The steps of a split conformal interval","item":{"prompt":"You have 427 labelled cases, and want an interval for the price of a house that covers a new\ncase with probability at least 85%, whatever the model.\n\nWhich steps give a split conformal interval, and in what order?","parts":[{"name":"answer","prompt":"","answer":{"kind":"ordering","steps":[["Split the cases at random: 400 for training and 27 for calibration"],["Fit the model to the training cases"],["Find the absolute error on each calibration case"],["Let $q$ be the error of rank 24, counting from the smallest"],["For a new case, report the prediction $\\pm\\, q$"]],"distractors":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 23, counting from the smallest"],"_shown":["Fit the model to the training cases","Split the cases at random: 400 for training and 27 for calibration","Let $q$ be the error of rank 23, counting from the smallest","For a new case, report the prediction $\\pm\\, q$","Find the absolute error on each training case","Find the absolute error on each calibration case","Fit the model to all the cases","Let $q$ be the error of rank 24, counting from the smallest"],"mistakes":[{"name":"calibrates-on-training","value":["Find the absolute error on each training case"],"feedback":"The model has seen those cases, so their errors are too small.","may_coincide":false},{"name":"omits-the-new-case","value":["Let $q$ be the error of rank 23, counting from the smallest"],"feedback":"The new case is ranked too, so the rank comes from $n + 1$.","may_coincide":false},{"name":"fits-on-calibration","value":["Fit the model to all the cases"],"feedback":"Calibration cases must be as unseen by the model as a new case is.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The guarantee needs the model to treat the calibration cases just as it treats a new one.","With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up."],"solution":"Split first, and fit to the training cases alone. The 27 calibration errors and a new case''s error are then\nexchangeable, so the new one is equally likely to have any of the 28 ranks. Errors on cases that the\nmodel was fitted to would be too small.\n\nThe rank is $\\lceil 28 \\times 0.85 \\rceil = 24$, which covers with probability\n$24/28 \\approx 0.8571$. Rank 23 would cover with probability\n$23/28 \\approx 0.8214$, which is too little.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'7c2ac00eec2a922973b38b08cd6f9062ee77746be7d601e5b761b79797150100','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process describes a reward against a sampling setting. Before any data, its grey band of two standard\ndeviations reaches 2 either side of 0. Its length-scale is 1.2: the curve''s values\nstay alike over about that distance. You then make four observations, each with noise of standard\ndeviation 0.15.\n\nThe line is the new mean. How wide is the band round it now? Draw it at the three places.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[1.0,2.75,9.0],"around":[1.00763,0.753043,-0.000475286],"y":[0.281984,0.928534,2.0],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | Setting | Reach |\n| --- | --- | --- |\n| At an observation | $1$ | $0.28$ |\n| In the gap | $2.75$ | $0.93$ |\n| Far away | $9$ | $2.00$ |\n\n\nAt an observation that is a little under twice the noise. In the gap, the observations on both sides still\nhelp. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 1, 1.5, 4, 4.5.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[0.429406,0.522139,0.621246,0.7235,0.824958,0.921198,1.00763,1.07985,1.13402,1.16717,1.17747,1.16434,1.12846,1.07167,0.996735,0.907045,0.80634,0.698397,0.586799,0.474775,0.365116,0.260159,0.16182,0.0716577,-0.0090762,-0.0793959,-0.138573,-0.186156,-0.222,-0.246308,-0.259649,-0.262958,-0.257493,-0.244768,-0.226456,-0.204276,-0.179882,-0.15477,-0.130195,-0.107134,-0.0862688,-0.0679998,-0.0524801,-0.0396646,-0.0293635,-0.0212945,-0.01513,-0.0105334,-0.00718613,-0.00480457,-0.00314832,-0.00202207,-0.00127302,-0.000785621,-0.000475286,-0.000281889,-0.000163908,-9.34412e-05,-5.22283e-05,-2.8623e-05,-1.53808e-05],"faint":false},{"mark":"points","label":"Observations","x":[1.0,1.5,4.0,4.5],"y":[1.0,1.2,0.0,-0.2],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1.2,"noise_sd":0.15,"x":[1,1.5,4.0,4.5],"y":[1.0,1.2,0.0,-0.2]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-0.761086,-0.493339,-0.216139,0.0579768,0.315382,0.542422,0.725645,0.850449,0.903618,0.885652,0.809014,0.68687,0.532428,0.360214,0.185413,0.0223233,-0.117234,-0.225177,-0.297924,-0.336546,-0.346343,-0.335875,-0.315648,-0.296799,-0.290596,-0.309798,-0.367976,-0.46814,-0.600776,-0.755884,-0.925172,-1.10034,-1.27297,-1.43526,-1.58087,-1.70545,-1.80691,-1.88522,-1.94214,-1.98063,-2.0043,-2.0169,-2.02185,-2.02202,-2.01961,-2.01611,-2.01249,-2.00924,-2.00658,-2.00453,-2.00303,-2.00197,-2.00125,-2.00078,-2.00047,-2.00028,-2.00016,-2.00009,-2.00005,-2.00003,-2.00002],"high":[1.6199,1.53762,1.45863,1.38902,1.33453,1.29997,1.28961,1.30925,1.36442,1.44869,1.54593,1.64181,1.72449,1.78313,1.80806,1.79177,1.72991,1.62197,1.47152,1.2861,1.07658,0.856192,0.639288,0.440114,0.272444,0.151006,0.0908289,0.0958277,0.156776,0.263269,0.405874,0.574428,0.757985,0.945724,1.12795,1.2969,1.44714,1.57568,1.68175,1.76636,1.83176,1.8809,1.91689,1.94269,1.96088,1.97352,1.98223,1.98817,1.99221,1.99492,1.99673,1.99793,1.99871,1.99921,1.99952,1.99972,1.99984,1.99991,1.99995,1.99997,1.99998]}]}}}');
INSERT INTO "snapshots" VALUES(16,'adf269a409fcb38bf28cf579d85365cf560cb6958beae2513c3a74fcf572d97e','{"version":1,"title":"Sketch the held-out error","item":{"prompt":"A linear model predicts a document''s quality from 32 features, and is fitted to only 40 simulated\nexamples. A ridge penalty $\\lambda$ shrinks its weights toward 0. The figure shows its error on the examples\nthat it was fitted to.\n\nNow leave each example out in turn, and predict it from the rest. Sketch that **held-out error** across\nthe whole figure. Its shape counts, and where it is lowest, but not its exact height.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"given":0,"y":[9.56844,9.54172,9.48497,9.36632,9.12644,8.67363,7.92531,6.94826,6.06395,5.56368,5.31488,4.9948,4.57144,4.30445,4.45971,5.09048,5.9782,6.79375,7.35644,7.67923,7.84585,7.92726,7.96598,7.98415,7.99263,7.99658,7.99841,7.99926,7.99966,7.99984,7.99993],"features":[{"measure":"height","above":[[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],[0.852457,0.852457,0.85246,0.852475,0.852539,0.852831,0.854111,0.8594,0.878898,0.938178,1.07557,1.31245,1.64247,2.09409,2.7909,3.86619,4.9782,5.79375,6.35644,6.67923,6.84585,6.92726,6.96598,6.98415,6.99263,6.99658,6.99841,6.99926,6.99966,6.99984,6.99993]],"weight":1.0,"feedback":"Unseen examples are harder than fitted ones."},{"measure":"shape","weight":1.0,"feedback":""},{"measure":"dip","factor":10.0,"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0001,1000000.0,true],"y":[0.0,12.0,false]},"mistakes":[{"name":"held-out-follows-training","value":[1.85246,1.85246,1.85246,1.85247,1.85254,1.85283,1.85411,1.8594,1.8789,1.93818,2.07557,2.31245,2.64247,3.09409,3.7909,4.86619,6.2243,7.50263,8.41742,8.95548,9.2371,9.37566,9.44177,9.47286,9.48738,9.49414,9.49728,9.49874,9.49941,9.49973,9.49987],"feedback":"With almost no penalty the model fits the noise. That lowers the training error, but it raises the held-out error.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With almost no penalty, 32 weights can fit the noise in 40 examples. Does that help?","The best penalty gives up a little of the fit to the training examples, but not much."],"solution":"With a tiny penalty the model **overfits**: it follows the noise, and predicts new examples badly. With a\nhuge one it **underfits**: it predicts 0 for everything, and the two errors meet. The best penalty lies\nbetween, about where the training error starts to climb.\n\n\n| Penalty | Training error | Held-out error |\n| --- | --- | --- |\n| $0.0001$ | $0.4$ | $9.6$ |\n| $2.2$ | $1.6$ | $4.3$ |\n| $1000000$ | $8.0$ | $8.0$ |","figure":{"title":"Error against the penalty","x_label":"Penalty \u03bb","y_label":"Mean squared error","description":"Training error is level at 0.4, starts to climb near \u03bb = 0.46, is halfway up near 22, and ends at 8.0.","x_range":[0.0001,1000000.0],"y_range":[0.0,12.0],"log_x":true,"log_y":false,"marks":[{"mark":"line","label":"Training error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[0.352457,0.352457,0.35246,0.352475,0.352539,0.352831,0.354111,0.3594,0.378898,0.438178,0.57557,0.812452,1.14247,1.59409,2.2909,3.36619,4.7243,6.00263,6.91742,7.45548,7.7371,7.87566,7.94177,7.97286,7.98738,7.99414,7.99728,7.99874,7.99941,7.99973,7.99987],"faint":false}]},"reveal":{"outcome":"The held-out error falls and then rises. It is lowest near $\\lambda = 2.2$, which the training error would never choose.","illustration":null,"settings":{},"marks":[{"mark":"line","label":"Held-out error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[9.56844,9.54172,9.48497,9.36632,9.12644,8.67363,7.92531,6.94826,6.06395,5.56368,5.31488,4.9948,4.57144,4.30445,4.45971,5.09048,5.9782,6.79375,7.35644,7.67923,7.84585,7.92726,7.96598,7.98415,7.99263,7.99658,7.99841,7.99926,7.99966,7.99984,7.99993],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(17,'73087ae441bb4a0e28104f39eeb9308ac1f5eccbf0411459e3d76b2ed5172014','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict the change in a reply''s rating, $y$, from the change in its length, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 4. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A flat prior over all values of $b$","Prior $\\mathcal{N}(0, 3)$, as ever more such data arrive","Prior $\\mathcal{N}(4, 3)$"],"options":["A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","A flat prior over all values of $b$","Prior $\\mathcal{N}(0, 3)$, as ever more such data arrive","A uniform prior from 0 to 3","Prior $\\mathcal{N}(4, 3)$"],"shuffle":true,"mistakes":[{"name":"overlooks-prior-pull","value":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: this does not give the MLE. The MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"A uniform prior from 0 to 3","feedback":"A uniform prior from 0 to 3: this does not give the MLE. The MAP stops at the edge of the range, short of the MLE.","may_coincide":false},{"name":"prior-always-pulls","value":"A flat prior over all values of $b$","feedback":"A flat prior over all values of $b$: this gives the MLE too. The posterior has the shape of the likelihood.","may_coincide":false},{"name":"prior-always-pulls","value":"Prior $\\mathcal{N}(0, 3)$, as ever more such data arrive","feedback":"Prior $\\mathcal{N}(0, 3)$, as ever more such data arrive: this gives the MLE too. $\\sum x^2$ grows, while the penalty stays fixed.","may_coincide":false},{"name":"prior-always-pulls","value":"Prior $\\mathcal{N}(4, 3)$","feedback":"Prior $\\mathcal{N}(4, 3)$: this gives the MLE too. Prior and likelihood peak at the same place.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- A flat prior over all values of $b$: **yes**. The posterior has the shape of the likelihood.\n- Prior $\\mathcal{N}(0, 3)$, as ever more such data arrive: **yes**. $\\sum x^2$ grows, while the penalty stays fixed.\n- Prior $\\mathcal{N}(4, 3)$: **yes**. Prior and likelihood peak at the same place.\n- A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: **no**. The MAP goes to 0.\n- A uniform prior from 0 to 3: **no**. The MAP stops at the edge of the range, short of the MLE.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'727cea76468a4671ff6ce13936b067dc930fd76b864993b4c2c6722fdc2f9a0f','{"version":1,"title":"The posterior covariance of an intercept and a slope","item":{"prompt":"A grower models the change in yield $y$ against the change in watering $x$. The model is $y = a + bx$ plus normal noise of variance 0.5. Before any\ndata, $a$ and $b$ are independent and normal, each with mean 0 and variance 2.\n\nOne $y$ is then observed at each of $x = -2$, $1$ and $2$. Take the coefficients in the\norder $(a, b)$.","parts":[{"name":"precision","prompt":"What is their posterior precision matrix?","answer":{"kind":"matrix","rows":[["13/2","2"],["2","37/2"]],"by_entry":true,"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":[["6","2"],["2","18"]],"feedback":"The prior adds its precision too.","may_coincide":false},{"name":"variance-for-precision","value":[["8","2"],["2","20"]],"feedback":"The diagonal gains the prior''s precision, which is 1 over its variance.","may_coincide":false},{"name":"ignores-noise","value":[["7/2","1"],["1","19/2"]],"feedback":"Noisier data add less precision.","may_coincide":false}]},"weight":"1","carried":null},{"name":"covariance","prompt":"What is their posterior covariance matrix?","answer":{"kind":"matrix","rows":[["74/465","-8/465"],["-8/465","26/465"]],"by_entry":false,"rtol":"1/100","atol":"0","mistakes":[{"name":"inverts-each-entry","value":[["2/13","1/2"],["1/2","2/37"]],"feedback":"A matrix is not inverted entry by entry.","may_coincide":false},{"name":"keeps-off-diagonal-sign","value":[["74/465","8/465"],["8/465","26/465"]],"feedback":"In the inverse of a $2 \\times 2$ matrix, the entries off the diagonal change sign.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Precisions add. The data''s is $X^\\top X / \\sigma^2$, where each row of $X$ is $(1, x)$.","The prior''s precision is diagonal. The covariance is the inverse of the sum."],"solution":"Each row of $X$ is $(1, x)$, so $X^\\top X$ holds $n$, $\\sum x$ and $\\sum x^2$. The precision is the data''s\nplus the prior''s:\n\n$$\\frac{1}{0.5} \\begin{pmatrix}3 & 1 \\\\ 1 & 9\\end{pmatrix} + \\frac{1}{2} I = \\begin{pmatrix}6.5 & 2 \\\\ 2 & 18.5\\end{pmatrix}$$\n\nIts determinant is $\\frac{465}{4}$, and its inverse is the covariance:\n\n$$\\frac{4}{465} \\begin{pmatrix}18.5 & -2 \\\\ -2 & 6.5\\end{pmatrix} \\approx \\begin{pmatrix}0.1591 & -0.01720 \\\\ -0.01720 & 0.05591\\end{pmatrix}$$\n\nNo $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of\nthe $x$ values is above 0, so a steeper line needs a\nlower intercept, and the covariance of $a$ and $b$ is\nnegative.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'d9d0d608aa6649101f77b2c70cef53a9bed53a696542cec51f2a709430fbc856','{"version":1,"title":"Mark the next trial","item":{"prompt":"You are tuning a language model''s learning rate to maximize its reward. The figure shows your trials so far. The line is the result that a Gaussian process\nexpects at each setting, and the band reaches one standard deviation (sd) either side.\n\nThe upper confidence bound rule tries next the setting with the highest score. With $\\beta = 9$, the\nscore is the mean plus $\\sqrt{\\beta} = 3$ standard deviations. Mark the setting that it tries.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":3.4,"among":[],"axis":"x","features":[{"measure":"score","share":0.9,"of":[[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],[1.61234,1.39382,1.16082,0.917125,0.667558,0.417817,0.174331,-0.0559681,-0.265884,-0.4479,-0.569879,-0.34922,-0.124044,0.0728022,0.234668,0.356544,0.434938,0.468002,0.455663,0.399977,0.329894,0.579747,0.86505,1.1524,1.43396,1.70308,1.95412,2.1825,2.38471,2.55831,2.70176,2.81425,2.89557,2.94582,2.96531,2.95438,2.91334,2.84248,2.74211,2.61275,2.45526,2.27109,2.06247,1.83255,1.58555,1.32679,1.0626,0.800214,0.547524,0.313226,0.129932,0.215234,0.296246,0.347666,0.370526,0.368267,0.346131,0.310823,0.270181,0.233361,0.23013,0.38278,0.559037,0.727727,0.879547,1.0076,1.10712,1.1756,1.21304,1.2225,1.22981,1.36079,1.49176,1.5918,1.65201,1.66622,1.63067,1.5441,1.40786,1.22628,1.02999,1.07496,1.16001,1.25517,1.35336,1.4476,1.53093,1.59671,1.63897,1.65265,1.63382,1.57982,1.48937,1.36252,1.20064,1.00631,0.783146,0.535693,0.269198,-0.0103276,-0.269968]],"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0,10.0,false],"y":[-2.0,4.5,false]},"mistakes":[{"name":"takes-best-mean","value":7.4,"feedback":"The mean is high there, but the band is narrow, so the bonus for exploring is small.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A setting can score well by being promising, by being unknown, or by some of each.","Picture the band 3 times as wide. Where is its upper edge highest?"],"solution":"The score is the upper edge of a band 3 times as wide as the one shown. Here is its highest point,\nand then the setting with the highest mean.\n\n\n| Setting | Mean | Sd | Score |\n| --- | --- | --- | --- |\n| $3.4$ | $0.46$ | $0.84$ | $2.97$ |\n| $7.4$ | $1.32$ | $0.11$ | $1.65$ |","figure":{"title":"What the trials so far suggest","x_label":"Setting x","y_label":"Result","description":"The mean and its standard deviation at each x. 0: -0.6 \u00b1 0.7; 0.5: -0.7 \u00b1 0.4; 1: -0.6 \u00b1 0.0; 1.5: -0.2 \u00b1 0.2; 2: 0.3 \u00b1 0.0; 2.5: 0.5 \u00b1 0.4; 3: 0.5 \u00b1 0.7; 3.5: 0.4 \u00b1 0.8; 4: 0.4 \u00b1 0.7; 4.5: 0.3 \u00b1 0.4; 5: 0.1 \u00b1 0.0; 5.5: 0.0 \u00b1 0.1; 6: 0.2 \u00b1 0.0; 6.5: 0.7 \u00b1 0.1; 7: 1.2 \u00b1 0.0; 7.5: 1.3 \u00b1 0.1; 8: 1.0 \u00b1 0.0; 8.5: 0.5 \u00b1 0.3; 9: 0.1 \u00b1 0.5; 9.5: -0.2 \u00b1 0.4; 10: -0.3 \u00b1 0.0.","x_range":[0.0,10.0],"y_range":[-2.0,4.5],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"low":[-1.34504,-1.33099,-1.30408,-1.26318,-1.20761,-1.13724,-1.05249,-0.954462,-0.844885,-0.726237,-0.609876,-0.591334,-0.55988,-0.507125,-0.433887,-0.341869,-0.233473,-0.111667,0.0201331,0.158103,0.289897,0.301923,0.287493,0.256889,0.212543,0.15712,0.093516,0.024736,-0.0462267,-0.116502,-0.18344,-0.24468,-0.298207,-0.342386,-0.375979,-0.398158,-0.408505,-0.40701,-0.394067,-0.370465,-0.337368,-0.296292,-0.249054,-0.197715,-0.144492,-0.0916583,-0.0414223,0.00419928,0.0434944,0.0750345,0.0899357,0.0181054,-0.0467126,-0.0931017,-0.118395,-0.120889,-0.0998391,-0.0555347,0.010643,0.0960254,0.190137,0.250693,0.319317,0.403074,0.501017,0.610859,0.729289,0.852159,0.97466,1.09135,1.18981,1.22505,1.23612,1.23211,1.21571,1.18959,1.15644,1.11882,1.07891,1.0383,0.989994,0.851941,0.694379,0.530266,0.364648,0.202194,0.0471951,-0.0965382,-0.225765,-0.337872,-0.430899,-0.503544,-0.555139,-0.585613,-0.595442,-0.585589,-0.557441,-0.512739,-0.453522,-0.382139,-0.309966],"high":[0.133651,0.0314177,-0.0716304,-0.173027,-0.270029,-0.35971,-0.43908,-0.505215,-0.555384,-0.587068,-0.589878,-0.470277,-0.341962,-0.217162,-0.0996091,0.00733759,0.100733,0.178168,0.237898,0.27904,0.309895,0.440835,0.576271,0.704645,0.823253,0.930102,1.02382,1.10362,1.16924,1.22091,1.25916,1.28479,1.29868,1.30172,1.29467,1.27811,1.25242,1.21773,1.17402,1.12114,1.05895,0.987401,0.906707,0.817415,0.720529,0.617565,0.51059,0.402206,0.295509,0.19413,0.109934,0.11667,0.124767,0.127282,0.126066,0.123689,0.123146,0.127644,0.140412,0.164693,0.210134,0.316736,0.439177,0.565401,0.690282,0.809231,0.918204,1.01388,1.09385,1.15693,1.20981,1.29292,1.36394,1.41195,1.43386,1.4279,1.39356,1.33146,1.24339,1.13229,1.00999,0.963451,0.927193,0.892717,0.859004,0.824898,0.789063,0.750088,0.706605,0.657389,0.601458,0.538139,0.467117,0.388456,0.302601,0.210358,0.112852,0.011477,-0.092162,-0.196233,-0.289967]},{"mark":"line","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[-0.605692,-0.649784,-0.687853,-0.718103,-0.738822,-0.748473,-0.745785,-0.729839,-0.700135,-0.656652,-0.599877,-0.530805,-0.450921,-0.362143,-0.266748,-0.167266,-0.0663701,0.0332504,0.129015,0.218572,0.299896,0.371379,0.431882,0.480767,0.517898,0.543611,0.558668,0.564176,0.561508,0.552202,0.53786,0.520054,0.500237,0.479666,0.459344,0.439977,0.421957,0.405361,0.389977,0.375338,0.360789,0.345555,0.328826,0.30985,0.288018,0.262953,0.234584,0.203203,0.169502,0.134582,0.0999347,0.0673875,0.0390271,0.0170903,0.00383544,0.00140002,0.0116533,0.0360547,0.0755275,0.130359,0.200135,0.283714,0.379247,0.484237,0.59565,0.710045,0.823746,0.93302,1.03425,1.12414,1.19981,1.25898,1.30003,1.32203,1.32478,1.30875,1.275,1.22514,1.16115,1.08529,0.999993,0.907696,0.810786,0.711492,0.611826,0.513546,0.418129,0.326775,0.24042,0.159758,0.0852794,0.0172975,-0.0440112,-0.0985788,-0.146421,-0.187616,-0.222294,-0.250631,-0.272842,-0.289186,-0.299967],"faint":false},{"mark":"points","label":"Trials","x":[1.0,2.0,5.0,6.0,7.0,8.0,10.0],"y":[-0.6,0.3,0.1,0.2,1.2,1.0,-0.3],"highlight":false}]},"reveal":{"outcome":"It tries $x = 3.4$. The mean is lower there, but the bonus for doubt is large.","illustration":"bayesian-optimization-next","settings":{"beta":9,"x":[1.0,2.0,5.0,6.0,7.0,8.0,10.0],"y":[-0.6,0.3,0.1,0.2,1.2,1.0,-0.3]},"marks":[{"mark":"line","label":"Score","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[1.61234,1.39382,1.16082,0.917125,0.667558,0.417817,0.174331,-0.0559681,-0.265884,-0.4479,-0.569879,-0.34922,-0.124044,0.0728022,0.234668,0.356544,0.434938,0.468002,0.455663,0.399977,0.329894,0.579747,0.86505,1.1524,1.43396,1.70308,1.95412,2.1825,2.38471,2.55831,2.70176,2.81425,2.89557,2.94582,2.96531,2.95438,2.91334,2.84248,2.74211,2.61275,2.45526,2.27109,2.06247,1.83255,1.58555,1.32679,1.0626,0.800214,0.547524,0.313226,0.129932,0.215234,0.296246,0.347666,0.370526,0.368267,0.346131,0.310823,0.270181,0.233361,0.23013,0.38278,0.559037,0.727727,0.879547,1.0076,1.10712,1.1756,1.21304,1.2225,1.22981,1.36079,1.49176,1.5918,1.65201,1.66622,1.63067,1.5441,1.40786,1.22628,1.02999,1.07496,1.16001,1.25517,1.35336,1.4476,1.53093,1.59671,1.63897,1.65265,1.63382,1.57982,1.48937,1.36252,1.20064,1.00631,0.783146,0.535693,0.269198,-0.0103276,-0.269968],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(20,'3230dfeab5f69245b7464ff16e19f3e08edf116350bc8c6fc3161651718f7f63','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 42 + 49?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"91","mistakes":[{"name":"multiplies","value":"2058","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 91.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'c906eb491f21fb50cce58bb605bd2a23c4bae50606280724d502973ab336193c','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 166?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["5","7","2","3"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'f30f0c3d7a55ca0fc2ad607611bde1d6ba828e9bd2c9fc68799d70db76740622','{"version":1,"title":"Add, then double","item":{"prompt":"Take 87 and 81.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"168","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"336","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 168 and 336.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(23,'08be081d68b2e69c6acfc8cf81f8d5a824368c996f5226fed378c5f0c5b57a0f','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 55 + 87?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"142","mistakes":[{"name":"multiplies","value":"4785","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 142.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(24,'0a35df9d7fa96ffdaace1bba6c86120acffda87e08ec2f95f760b841e295261a','{"version":1,"title":"Add, then double","item":{"prompt":"Take 91 and 31.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"122","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"244","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 122 and 244.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(25,'5912c0edf92b81801c3069ccc84fc355b5cbf9b27556ab1e7c81574acfa9baad','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 122?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["3","2","7","5"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(26,'29128536a4bc529b4945a96fe68921d734c0864b0448cfa07a8de74c93db6bf5','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 41 + 94?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"135","mistakes":[{"name":"multiplies","value":"3854","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 135.","figure":null,"reveal":null}}');
CREATE TABLE staged_members (
	job TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	new BOOLEAN NOT NULL, 
	active BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	login TEXT NOT NULL, 
	email TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	lms_id TEXT NOT NULL, 
	section TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_staged_members PRIMARY KEY (job, person_id), 
	CONSTRAINT fk_staged_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "staged_members" VALUES('cut-short',5,1,1,'Half Way','','','','','','2027-03-01 12:00:00.000000');
CREATE TABLE staged_tasks (
	correction_id INTEGER NOT NULL, 
	task_id INTEGER NOT NULL, 
	variant_id INTEGER, 
	solved BOOLEAN NOT NULL, 
	CONSTRAINT pk_staged_tasks PRIMARY KEY (correction_id, task_id), 
	CONSTRAINT fk_staged_tasks_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_staged_tasks_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_staged_tasks_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "staged_tasks" VALUES(4,20,NULL,0);
CREATE TABLE tasks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	sitting_id INTEGER, 
	points TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	hints_seen INTEGER NOT NULL, 
	served_at DATETIME NOT NULL, 
	finished_at DATETIME, question INTEGER, late_percent INTEGER, 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_sitting_id FOREIGN KEY(sitting_id) REFERENCES sittings (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "tasks" VALUES(1,2,1,NULL,'1','',1,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(2,4,2,NULL,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(3,3,3,1,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(4,3,4,1,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(5,3,5,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(6,3,6,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(7,3,7,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(8,3,8,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(9,3,9,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(10,3,10,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(11,3,11,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(12,3,12,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(13,3,13,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(14,3,14,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(15,3,15,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(16,3,16,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(17,3,17,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(18,3,18,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(19,3,19,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(20,2,21,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(21,2,20,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(22,2,22,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(23,3,24,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(24,3,25,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(25,3,23,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
CREATE TABLE terms_log (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	quiz_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	what TEXT NOT NULL, 
	by_id INTEGER, 
	by_command BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_terms_log_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_terms_log_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_terms_log_by_id FOREIGN KEY(by_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "terms_log" VALUES(1,1,3,'Reopened an attempt',1,0,'2027-03-01 12:00:00.000000');
CREATE TABLE throttles (
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	resets_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('047c3c2491e4b45fb1342f0838406038',2,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('988a8fc9c4929a25f0d4090fdb9b416a',2,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('77d3c89f78b60851179e80fc95d1079c',1,'2027-03-01 12:10:00.000000');
INSERT INTO "throttles" VALUES('0c121258ce540da72199d22cf153fd85',1,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('d895542e5578e560b0c3386166885ad6',1,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('eea8a7d4971fbd5d09af84c5da1cb121',17,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('e301ec473bc85e78b5aba9c2090fed23',15,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('80e7940030d0ff9235ba2925582c42e5',1,'2027-03-01 12:10:00.000000');
CREATE TABLE variants (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	template TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	draws TEXT NOT NULL, 
	snapshot_id INTEGER NOT NULL, 
	CONSTRAINT fk_variants_snapshot_id FOREIGN KEY(snapshot_id) REFERENCES snapshots (id), 
	CONSTRAINT uq_variants_digest UNIQUE (digest)
);
INSERT INTO "variants" VALUES(1,'39c7a1556c21c38ac89b6d8757d2eab2f0a9ad8fe80f714bdad1a67cb7a122ab','add','sums','check','{"a":55,"b":98}',1);
INSERT INTO "variants" VALUES(2,'c613f8f9b046ec2b1e3cd436da11a44a68bc752ba149813b773f939759fe5d4b','third','shares','check','{"n":600}',2);
INSERT INTO "variants" VALUES(3,'7d3739cf8ffeb7d27b669ab462bde2d28c62f4446fb2251b3154715a1f85aeef','sum-parity','sums','predict','{"a":35,"b":27}',4);
INSERT INTO "variants" VALUES(4,'7e4bdcfe30dcfd04df76544f6c0ea05b829f51ac10e9569d59fe4055ffac5d7f','add','sums','check','{"a":57,"b":64}',3);
INSERT INTO "variants" VALUES(5,'29d906722674eb000df298fbe46910ab8bf97d4847cb9a0335a605d106e6b180','beta-design-a-prior','beta-update','check','{"mean":{"fraction":"11/20"},"run":12,"rise":{"fraction":"3/20"},"story":["the share of seeds that sprout","seeds","sprout"]}',5);
INSERT INTO "variants" VALUES(6,'e660494e1a2a0d4a6daa3c9b55b055d64f02d5b57884500d2f00b632729dd7f9','beta-draw-belief','beta-update','predict','{"worth":10,"tries":10,"tenths_expected":4,"tenths_seen":1,"story":["does a seed from this packet sprout","seeds"]}',6);
INSERT INTO "variants" VALUES(7,'b2d5a3fde6a0729edb36b61c76e179187da4a9188a2e4ad8b4daff5a1003c8b3','beta-mean-formula','beta-update','check','{"a":1,"b":5,"n":14,"story":["a training job finishes without diverging","run"]}',7);
INSERT INTO "variants" VALUES(8,'df9b181373a20a9e92b04631c9b58872d12cffe3c2cb6a81681effe821c20d57','beta-next-success','beta-update','check','{"a":5,"b":4,"n":15,"s":12,"story":["a chatbot answers support questions correctly","answer"]}',8);
INSERT INTO "variants" VALUES(9,'ff8a645d6d1fe1cfca89cf9044dd53c875fe2d6a01608146fa4e54203d544075','beta-stronger-prior','beta-update','predict','{"outcome":"It rises","a":4,"b":1,"n":14,"c":10,"s":0,"story":["a training job finishes without diverging","run"]}',9);
INSERT INTO "variants" VALUES(10,'23fbe5197901c117e09fe04cd9db0b5e9bc3b35a39b1f5ce8add99a78f108f92','beta-two-rates','beta-update','check','{"a":1,"b":4,"few":2,"many":26,"fails":3,"story":"translation models"}',10);
INSERT INTO "variants" VALUES(11,'23f6a4ccdac398b29beb6059b2b8bbd34f56a93b47c1bcd879e8e2ba6548d778','calibration-read-diagram','calibration','check','{"outcome":"Too high","frequency_0":{"fraction":"1/5"},"frequency_1":{"fraction":"3/5"},"frequency_2":{"fraction":"1/5"},"frequency_3":{"fraction":"4/5"},"frequency_4":{"fraction":"1"},"asked":1,"records":60,"story":"a code patch will pass its tests"}',11);
INSERT INTO "variants" VALUES(12,'2bebd9948fb5d8d5f47e706a4ff097a540043952403fa9060493e2900ed1d425','calibration-useless-forecaster','calibration','check','{"size":50,"low":{"fraction":"1/5"},"high":{"fraction":"3/5"},"low_error":0.05,"high_error":-0.05,"story":"a user will accept its suggestion"}',12);
INSERT INTO "variants" VALUES(13,'ab4250f3eb2c3c863887fcf90aa02ff09490b93d135d60c44bc03748a66f7df7','conformal-interval','conformal','check','{"prediction":8,"n":5,"alpha":0.4,"tenths":[36,6,30,17,25],"story":["a server''s latency on a request","requests"]}',13);
INSERT INTO "variants" VALUES(14,'08c1a92bb59184bb7b9295697b8c56a80e1325f80a2e917face90c20db3733ed','conformal-procedure','conformal','check','{"n":27,"training":400,"percent":85,"story":"the price of a house"}',14);
INSERT INTO "variants" VALUES(15,'30a1d36fe1e7b3a79b21e88365de615ca798eb49bb4a2867d9f7e4f873c3af6a','gp-draw-band','gaussian-process','predict','{"first":1,"gap":2.5,"seen":1,"mirrored":false,"left":{"fraction":"1"},"right":{"fraction":"0"},"length_scale":1.2,"noise_sd":0.15,"story":"a reward against a sampling setting"}',15);
INSERT INTO "variants" VALUES(16,'e75479c197a86346d9e1c96842243ac01b65d4c36a854dff6da8171e02f56a9e','loo-sketch-held-out','leave-one-out','predict','{"data":176,"log_scale":{"fraction":"-1/2"},"story":"predicts a document''s quality"}',16);
INSERT INTO "variants" VALUES(17,'f181a252466bd87d8f1a88fe23d4e2482a26f0d11e6519cebed1ee43a93e06c1','ridge-map-meets-mle','ridge-map','check','{"mle":4,"variance":3,"count":3,"meets":["flat","more-data","agrees"],"misses":["huge-penalty","excludes"],"story":["the change in a reply''s rating","the change in its length"]}',17);
INSERT INTO "variants" VALUES(18,'8c5a4a1ce11050bc5fd09f83ca8bc21bf32687472ada29ae47410a8f4dd3cbaf','ridge-posterior-covariance','ridge-map','check','{"xs":[1,2,-2],"noise":{"fraction":"1/2"},"prior":{"fraction":"2"},"story":"A grower models the change in yield $y$ against the change in watering $x$."}',18);
INSERT INTO "variants" VALUES(19,'b92229e94a7a9a01566a77665116b14185c57d4f56fd7fd05b1ab3513e96b4a8','ucb-mark-next','bayesian-optimization','predict','{"beta":9,"case":20,"story":"You are tuning a language model''s learning rate to maximize its reward."}',19);
INSERT INTO "variants" VALUES(20,'d2b5f6e604d2bd124b70d0ec8601c2976d2a0188f530f6cffed7029906069b39','add-then-double','sums','check','{"a":87,"b":81}',22);
INSERT INTO "variants" VALUES(21,'e413b57522b38d76e6dede3c63396df17e14c885881b35577be6b73a8dc44b75','add','sums','check','{"a":42,"b":49}',20);
INSERT INTO "variants" VALUES(22,'f954e575af5473de313e8a4f6790ca3c9e1ed4b364720aa4de907fc3b27c610c','divisors','shares','check','{"half":83}',21);
INSERT INTO "variants" VALUES(23,'2cb4a8bb247248d34685d3b10b52e9269c397f1894560692bb3aa6d778acf664','divisors','shares','check','{"half":61}',25);
INSERT INTO "variants" VALUES(24,'cb1271672f4b8f746841dbde2b000c3ee5c452d82a02475167912f3db4f1b35b','add','sums','check','{"a":55,"b":87}',23);
INSERT INTO "variants" VALUES(25,'d584c27e6f02bc10472b4498c0208dbcd0bbda3ffe618a98a20df0f592610b29','add-then-double','sums','check','{"a":91,"b":31}',24);
INSERT INTO "variants" VALUES(26,'b5f1a587e2a63e3b4e697f211a6799a8ef528f01a5bc1aca8790f5197b157b6c','add','sums','check','{"a":41,"b":94}',26);
CREATE TABLE votes (
	round_id INTEGER NOT NULL, 
	ballot INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	texts JSON NOT NULL, 
	at DATETIME NOT NULL, 
	task_id INTEGER, 
	CONSTRAINT pk_votes PRIMARY KEY (round_id, ballot, person_id), 
	CONSTRAINT fk_votes_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_votes_round_id FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	CONSTRAINT fk_votes_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES(1,1,2,'["7"]','2027-03-01 12:00:00.000000',NULL);
CREATE INDEX ix_links_person_id ON links (person_id);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_sessions_person_id ON sessions (person_id);
CREATE INDEX ix_variants_template ON variants (template);
CREATE INDEX ix_corrections_quiz_id ON corrections (quiz_id);
CREATE INDEX ix_sittings_deadline ON sittings (deadline) WHERE handed_in_at IS NULL;
CREATE INDEX ix_sittings_person_id ON sittings (person_id);
CREATE INDEX ix_sittings_quiz_id ON sittings (quiz_id);
CREATE INDEX ix_tasks_person_id_id ON tasks (person_id, id);
CREATE INDEX ix_tasks_sitting_id ON tasks (sitting_id);
CREATE INDEX ix_tasks_variant_id ON tasks (variant_id);
CREATE INDEX ix_misreads_task_id ON misreads (task_id);
CREATE INDEX ix_grades_correction_id ON grades (correction_id);
CREATE INDEX ix_grades_response_id ON grades (response_id);
CREATE INDEX ix_staged_tasks_task_id ON staged_tasks (task_id);
CREATE INDEX ix_results_sitting_id ON results (sitting_id);
CREATE INDEX ix_results_by_student ON results (person_id, template, topic, kind, quiz_id, sitting_id, at, tried, unaided, first_right, first_score, mistake, confidence, seconds, task_id, staged_by, replaced_by);
CREATE INDEX ix_staged_members_person_id ON staged_members (person_id);
CREATE INDEX ix_identities_person_id ON identities (person_id);
CREATE INDEX ix_lti_courses_class_id ON lti_courses (class_id);
CREATE INDEX ix_lti_members_person_id ON lti_members (person_id);
CREATE INDEX ix_lti_columns_quiz_id ON lti_columns (quiz_id);
CREATE INDEX ix_lti_scores_member_id ON lti_scores (member_id);
CREATE INDEX ix_rounds_class_id ON rounds (class_id);
CREATE INDEX ix_rounds_withholds_variant_id ON rounds (withholds, variant_id);
CREATE INDEX ix_votes_person_id ON votes (person_id);
CREATE INDEX ix_votes_task_id ON votes (task_id);
CREATE INDEX ix_terms_log_quiz_id ON terms_log (quiz_id);
CREATE INDEX ix_terms_log_person_id ON terms_log (person_id);
CREATE INDEX ix_terms_log_by_id ON terms_log (by_id);
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('people',5);
INSERT INTO "sqlite_sequence" VALUES('classes',2);
INSERT INTO "sqlite_sequence" VALUES('faults',1);
INSERT INTO "sqlite_sequence" VALUES('snapshots',26);
INSERT INTO "sqlite_sequence" VALUES('variants',26);
INSERT INTO "sqlite_sequence" VALUES('tasks',25);
INSERT INTO "sqlite_sequence" VALUES('responses',26);
INSERT INTO "sqlite_sequence" VALUES('grades',30);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('terms_log',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',4);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('lti_keys',1);
INSERT INTO "sqlite_sequence" VALUES('lti_platforms',1);
INSERT INTO "sqlite_sequence" VALUES('lti_courses',1);
INSERT INTO "sqlite_sequence" VALUES('lti_members',1);
INSERT INTO "sqlite_sequence" VALUES('lti_columns',1);
COMMIT;

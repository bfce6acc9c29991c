BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE class_templates (
	class_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	released_at DATETIME, 
	title TEXT NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	position INTEGER, 
	CONSTRAINT pk_class_templates PRIMARY KEY (class_id, template), 
	CONSTRAINT fk_class_templates_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_templates" VALUES(1,'add',NULL,'Adding up',0,NULL);
CREATE TABLE class_topics (
	class_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	released_at DATETIME, 
	reading TEXT NOT NULL, title TEXT DEFAULT '' NOT NULL, unit TEXT DEFAULT '' NOT NULL, hidden BOOLEAN DEFAULT 0 NOT NULL, position INTEGER, 
	CONSTRAINT pk_class_topics PRIMARY KEY (class_id, topic), 
	CONSTRAINT fk_class_topics_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_topics" VALUES(1,'sums','2027-03-01 12:00:00.000000','Núñez, §2','','',0,1);
INSERT INTO "class_topics" VALUES(1,'beta-update',NULL,'','','',0,2);
INSERT INTO "class_topics" VALUES(1,'conjugate-pairs',NULL,'','','',0,3);
INSERT INTO "class_topics" VALUES(1,'ridge-map',NULL,'','','',0,4);
INSERT INTO "class_topics" VALUES(1,'gaussian-process',NULL,'','','',0,5);
INSERT INTO "class_topics" VALUES(1,'leave-one-out',NULL,'','','',0,6);
INSERT INTO "class_topics" VALUES(1,'sequential-validation',NULL,'','','',0,7);
INSERT INTO "class_topics" VALUES(1,'evidence',NULL,'','','',0,8);
INSERT INTO "class_topics" VALUES(1,'total-variance',NULL,'','','',0,9);
INSERT INTO "class_topics" VALUES(1,'calibration',NULL,'','','',0,10);
INSERT INTO "class_topics" VALUES(1,'temperature-scaling',NULL,'','','',0,11);
INSERT INTO "class_topics" VALUES(1,'conformal',NULL,'','','',0,12);
INSERT INTO "class_topics" VALUES(1,'grid-cost',NULL,'','','',0,13);
INSERT INTO "class_topics" VALUES(1,'bayesian-optimization',NULL,'','','',0,14);
INSERT INTO "class_topics" VALUES(1,'leapfrog',NULL,'','','',0,15);
INSERT INTO "class_topics" VALUES(1,'elbo',NULL,'','','',0,16);
INSERT INTO "class_topics" VALUES(1,'diffusion',NULL,'','','',0,17);
INSERT INTO "class_topics" VALUES(1,'deep-learning-as-bayes',NULL,'','','',0,18);
INSERT INTO "class_topics" VALUES(1,'shares',NULL,'','','',0,19);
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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','2DF39AFD',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','JZRSJWNN',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "drafts" VALUES(20,'["4455"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "c9e998e20ca5:1", "confidence": "c9e998e20ca5:1"}');
INSERT INTO "drafts" VALUES(21,'["107", "214"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "5b505e76d7bb:1", "1": "5b505e76d7bb:1", "confidence": "5b505e76d7bb:1"}');
INSERT INTO "drafts" VALUES(22,'["3; 2"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "da05d7d1de8d:1", "confidence": "da05d7d1de8d:1"}');
INSERT INTO "drafts" VALUES(23,'["103"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "389e9d78120f:1", "confidence": "389e9d78120f:1"}');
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
INSERT INTO "grades" VALUES(12,12,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(13,13,13,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(14,14,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(15,15,15,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(16,16,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(17,17,17,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(18,18,17,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(19,19,18,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(20,20,19,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(21,21,20,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(22,22,21,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(23,23,21,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(24,24,22,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(25,21,20,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(26,21,20,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(27,21,20,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(28,21,20,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
CREATE TABLE handshakes (
	token_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	facts JSON NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_handshakes PRIMARY KEY (token_hash)
);
INSERT INTO "handshakes" VALUES('68397355509265ccda86432dc3090417ab578797362900c7d4c1d1ff99e44565','made-up','{}','2027-03-01 12:10:00.000000');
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
INSERT INTO "links" VALUES('437d65bb4756ec46ddd640af6182b24ccce8e844f3bca8afff1f62090ff6176d','reset',3,1,'2027-03-03 12:00:00.000000');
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$6l7WrL47VUlOaL7bw7QR7g$xdyvdb0FauaxhF6JvQosOsHOI3JNvgXAi24n+hbdXJo','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"opens": null, "due": "2027-03-08T12:00:00Z", "access_code": "", "id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}], "instructions": "", "sections": [], "minutes": 30, "attempts": 1, "mode": "quiz", "tries": null, "late": [], "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,'2027-03-09 12:10:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'575',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'48',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(27, 33)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'[0.23, 0.582]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'(6 + S)/14',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'13/18',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'It stays the same',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'0.75',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,10,1,1,'29/34',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,10,1,2,'6',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,11,1,0,'[4.5, 11.5]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,12,1,0,'Split the cases at random: 400 for training and 108 for calibration; Fit the model to the training cases; Find the absolute error on each calibration case; Let $q$ be the error of rank 104, counting from the smallest; For a new case, report the prediction $\pm\, q$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,13,1,0,'A normal prior on a cubic''s coefficients, with normal noise; A Gamma prior on a failure rate, with exponential waiting times; A normal prior on a mean, with normal values; A normal prior on a linear head over a frozen network, with normal noise',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,14,1,0,'(4, 4/7)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,15,1,0,'0.36, 1.03, 2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,16,1,0,'(0.0001, 9.59), (0.000215443, 9.59), (0.000464159, 9.59), (0.001, 9.59), (0.00215443, 9.59), (0.00464159, 9.59), (0.01, 9.59), (0.0215443, 9.59), (0.0464159, 9.59), (0.1, 9.58), (0.215443, 9.58), (0.464159, 9.56), (1, 9.52), (2.15443, 9.44), (4.64159, 9.27), (10, 8.93), (21.5443, 8.34), (46.4159, 7.45), (100, 6.47), (215.443, 5.76), (464.159, 5.43), (1000, 5.18), (2154.43, 4.78), (4641.59, 4.4), (10000, 4.32), (21544.3, 4.72), (46415.9, 5.52), (100000, 6.41), (215443, 7.11), (464159, 7.54), (1e6, 7.78)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,17,1,0,'[[1.75, -1.5], [-1.5, 5.75]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,17,1,1,'[[0.736, 0.192], [0.192, 0.224]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,18,1,0,'Set B',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,19,1,0,'6.5',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,20,1,0,'4455',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,21,1,0,'107',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(23,21,1,1,'214',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(24,22,1,0,'3; 2',0,NULL,'2027-03-01 12:00:00.000000');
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
INSERT INTO "results" VALUES(11,3,11,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(12,3,12,'conformal-procedure','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(13,3,13,'conjugate-closed-form','conjugate-pairs','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(14,3,14,'conjugate-normal-posterior','conjugate-pairs','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(15,3,15,'gp-draw-band','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(16,3,16,'loo-sketch-held-out','leave-one-out','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(17,3,17,'ridge-posterior-covariance','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(18,3,18,'ridge-prior-curves','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(19,3,19,'ucb-mark-next','bayesian-optimization','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(20,2,20,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(20,2,20,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(21,2,21,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(22,2,22,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE reteachings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	mistake TEXT, 
	round_id INTEGER, 
	quiz_id INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_reteachings_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reteachings_round_id FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reteachings_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "reteachings" VALUES(1,1,'add','multiplies',1,NULL,'2027-03-01 12:00:00.000000');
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
INSERT INTO "sessions" VALUES('4b5eb1f60ad5b1125f25c6a187933f6e33d12fc50a2229dd5d7e56ed67af3ee5',4,'2027-08-28 12:00:00.000000');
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
INSERT INTO "snapshots" VALUES(1,'003c67aff5e55fcd8df09baf3b3c6fbb73162a62e2988d229607c793eb2173ee','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 25 + 23?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"48","mistakes":[{"name":"multiplies","value":"575","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 48.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'756f2c0aa498e41eb8ccd12aaf755225c6ccff1d1476571422cbb880f2fdb8c9','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 844?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"844/3","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"2532","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'9c6ed8600c25cc2412d1feb3ce23ed3ab1eec7edfecffc0122794b774de0d895','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 22 + 96 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"even","options":["even","odd","neither"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 118.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(4,'b8016e638df7e9f41e3bb5ea6880ad76aa19c7b7a5a941f40b3afab0103a37ea','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 25 + 39?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"64","mistakes":[{"name":"multiplies","value":"975","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 64.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(5,'a8a1ca95b16a8dc8617cc41ca1714a924e89246562ff5727b2974c7490f551cf','{"version":1,"title":"Any prior with this mean and this firmness","item":{"prompt":"You need a $\\mathrm{Beta}(a, b)$ prior for the share of patients who respond to a drug. Its mean must be 0.45. It must also be firm\nenough that, even if the first 9 patients all respond, the posterior mean is at most 0.55.\n\nGive any $a$ and $b$ that do both.","parts":[{"name":"answer","prompt":"","answer":{"kind":"satisfying","example":[["a","27"],["b","33"]],"conditions":["a > 0","b > 0","a/(a+b) = 9/20","(a+9)/(a+b+9) <= 11/20"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior-strength","value":{"kind":"satisfying","example":[["a","9/20"],["b","11/20"]],"conditions":["a > 0","b > 0","a/(a+b) = 9/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is right, but the prior is too weak. Scale both counts up together.","may_coincide":false},{"name":"swaps-counts","value":{"kind":"satisfying","example":[["a","33"],["b","27"]],"conditions":["a > 0","b > 0","b/(a+b) = 9/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is $a/(a+b)$: it is $a$ that counts the successes.","may_coincide":false},{"name":"odds-for-mean","value":{"kind":"satisfying","example":[["a","27"],["b","60"]],"conditions":["a > 0","b > 0","a/b = 9/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"$a/b$ is the odds. The mean is $a/(a+b)$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Write $s = a + b$ for the prior''s strength. The mean then fixes $a = 0.45 s$.","The posterior mean is $(a + 9)/(s + 9)$. Find how large $s$ must be, and take any larger value."],"solution":"With strength $s = a + b$, the mean fixes $a = 0.45 s$. After 9 successes you need\n\n$$\\frac{0.45 s + 9}{s + 9} \\le 0.55, \\quad \\text{so} \\quad\ns \\ge \\frac{9 \\times 0.45}{0.1} = 40.5$$\n\nAny such $s$ will do. For example, $s = 60$ gives $a = 27$ and $b = 33$. The mean says\nwhere a prior sits, and the strength says how many observations it takes to move it.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'40af10ff1c164b0d969998b6b3c379de8bf16dbff4396e3417a80aaa763d5612','{"version":1,"title":"Change your mind","item":{"prompt":"How often does a robot arm manage to pick up a cup? You expect about **6 in 10**, and you trust that as much as if you had watched\n10 tries. The curve shows this belief. You are 90% sure that the true rate lies along the level line.\n\nNow you watch 10 tries, and **2 of the 10** succeed.\n\nDraw the range that you should now be 90% sure of. A guess is fine.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":0.229721,"high":0.581936,"axis":"x","features":[{"measure":"centre","within":0.05,"weight":2.0,"feedback":""},{"measure":"width","factor":1.4,"weight":1.0,"feedback":""}],"start":[0.344941,0.83125],"axes":{"x":[0.0,1.0,false],"y":[0.0,7.5,false]},"mistakes":[{"name":"ignores-prior","value":[0.0238927,0.376107],"feedback":"That trusts only the new tries. What you believed before still counts, as much as 10 more.","may_coincide":false},{"name":"ignores-data","value":[0.344941,0.83125],"feedback":"That keeps your old belief, but the 10 new tries count too.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Pool the 10 imagined tries with the 10 real ones. What share of them all succeeded?","You know more than you did. Should the range be wider than before, or narrower?"],"solution":"Treat your old belief as 6 successes in 10 tries, and add what you saw. Your new estimate is\n\n$$\\frac{6 + 2}{10 + 10} = 0.4$$\n\nIt rests on 20 tries instead of 10, so the range narrows. It was 0.34 to 0.83, and is\nnow 0.23 to 0.58.\n\nThe belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the\nother is a Bayesian update.","figure":{"title":"Which success rates are believable?","x_label":"True success rate","y_label":"How believable","description":"Your belief is a hump, with its middle 90% from 0.34 to 0.83. What you saw is at 0.2.","x_range":[0.0,1.0],"y_range":[0.0,7.5],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Belief before","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,4.89031e-08,1.51795e-06,1.11777e-05,4.56609e-05,0.000135037,0.000325515,0.000681349,0.00128601,0.00224268,0.00367416,0.00572221,0.00854643,0.0123227,0.0172411,0.0235041,0.0313234,0.0409175,0.0525091,0.0663214,0.0825754,0.101487,0.123262,0.148096,0.176168,0.207642,0.242657,0.281331,0.323756,0.369995,0.420079,0.474009,0.53175,0.593232,0.65835,0.726961,0.798883,0.873898,0.951752,1.03215,1.11477,1.19924,1.28517,1.37214,1.45968,1.54732,1.63456,1.72087,1.8057,1.88852,1.96875,2.04583,2.1192,2.18828,2.25254,2.31143,2.36444,2.41107,2.45086,2.48337,2.50823,2.52507,2.53361,2.5336,2.52486,2.50727,2.48077,2.44538,2.40118,2.34834,2.2871,2.21777,2.14076,2.05654,1.96566,1.86877,1.76658,1.65985,1.54943,1.43623,1.32121,1.20536,1.08973,0.975366,0.86335,0.754743,0.650589,0.551896,0.459608,0.374592,0.297607,0.229279,0.170075,0.120265,0.0798957,0.0487482,0.0263007,0.0116857,0.00364461,0.000479299,0.0],"faint":false},{"mark":"line","label":"Belief before","x":[0.344941,0.83125],"y":[0.691827,0.691827],"faint":false},{"mark":"rule","label":"What you saw","x":0.2,"y":null}]},"reveal":{"outcome":"You expected 0.6 and saw 0.2. Your new belief lands halfway between the two. It is also narrower, because you know more.","illustration":"beta-update-more-tries","settings":{"tries":10,"fraction":0.2,"a":6,"b":4},"before":{"pairs":[["tries",0]]},"marks":[{"mark":"line","label":"Belief after","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,5.41372e-09,6.19734e-07,9.45902e-06,6.32284e-05,0.000268694,0.000856986,0.00224134,0.00506762,0.0102485,0.0189747,0.0327,0.053099,0.0820018,0.121307,0.172884,0.238463,0.319529,0.417223,0.532254,0.664826,0.814594,0.980636,1.16145,1.35499,1.5587,1.76958,1.98429,2.19924,2.41066,2.61478,2.80789,2.98646,3.14723,3.28734,3.40433,3.49628,3.56177,3.6,3.61068,3.59412,3.55114,3.48306,3.39165,3.27903,3.14764,3.00016,2.83941,2.66829,2.48973,2.30658,2.12157,1.93725,1.75597,1.5798,1.41054,1.24969,1.09846,0.957738,0.828123,0.709949,0.603292,0.508007,0.423751,0.350022,0.286187,0.231518,0.185219,0.146461,0.114401,0.0882122,0.0670957,0.0503007,0.0371338,0.0269673,0.0192432,0.013475,0.00924591,0.00620612,0.00406734,0.00259698,0.00161136,0.00096873,0.000562332,0.000313894,0.000167666,8.51934e-05,4.08809e-05,1.83603e-05,7.63059e-06,2.89205e-06,9.80541e-07,2.89743e-07,7.19395e-08,1.42255e-08,2.06179e-09,1.90575e-10,8.65455e-12,1.07503e-13,5.63579e-17,0.0],"faint":false},{"mark":"line","label":"Belief after","x":[0.229721,0.581936],"y":[0.931769,0.931769],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(7,'232086fb62f06edb15b38136e8ff999db743d37befcfd74f55787d4bd04e6e7f','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a code model''s solutions pass their unit tests. Each solution succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(6, 2)$. You will observe 6 solutions.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(6 + S)/14","variables":{"S":["0","6"]},"mistakes":[{"name":"ignores-prior","value":"S/6","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(5 + S)/12","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $6 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(6 + S,\\; 8 - S)$. Its counts always add up to 14, so\n\n$$\\text{mean} = \\frac{6 + S}{14}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(8,'f34af61647c398ab1ae3056424321912b8500f5129593a9b34c6ef82d39517e5','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(6, 1)$. Of 11 answers, 7 succeed.\n\nWhat is the probability that the next answer succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"13/18","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"7/11","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"6/7","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"3/4","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"13/25","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 7, to the first count and the failures, 4, to the second: the posterior is\n$\\mathrm{Beta}(13, 5)$. The chance of a success is its mean:\n\n$$\\frac{6 + 7}{6 + 1 + 11} \\approx 0.7222$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'a79a32a9aa9bb6bed44f36b0692d8ec77b40745833951a6833105d52712bab49','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(4, 4)$. Of 12 runs, 6 succeed.\n\nA colleague has the same data, but both of their prior counts are 5 times yours:\n$\\mathrm{Beta}(20, 20)$. On moving from your prior to theirs, what happens to the probability\nthat the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It stays the same","options":["It stays the same","It rises","It falls"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A stronger prior pulls the estimate toward its own mean, but here the estimate is already there.","may_coincide":false},{"name":"prior-pulls-up","value":"It rises","feedback":"A stronger prior pulls the estimate toward its own mean, but here the estimate is already there.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{1}{2}$, is equal to the data''s fraction, $\\frac{1}{2}$.\n\n$$\\text{yours} = \\frac{4 + 6}{4 + 4 + 12} = 0.5$$\n\n$$\\text{theirs} = \\frac{20 + 6}{20 + 20 + 12} = 0.5$$","figure":null,"reveal":{"outcome":"It stays the same. The prior mean, $\\frac{1}{2}$, is equal to the data''s fraction, $\\frac{1}{2}$.","illustration":"beta-update-stronger","settings":{"factor":5,"a":4,"b":4,"n":12,"s":6}}}}');
INSERT INTO "snapshots" VALUES(10,'15fe880d7deffe0f632337325222b48b925c866e8816d9e871733e77f2d1a574','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two code models are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(3, 2)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $3$ | $3$ |\n| Old | $29$ | $26$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"3/4","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"3/5","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"29/34","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"26/29","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"3/5","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"6","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"5","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{3 + 3}{3 + 2 + 3} = 0.75$$\n\n$$\\text{old} = \\frac{3 + 26}{3 + 2 + 29} \\approx 0.8529$$\n\nThe new model has never failed, but 3 tests are too few to move it far from the prior: $0.75$\nis below $0.853$. After $m$ more passes, it is ahead if\n\n$$\\frac{6 + m}{8 + m} > 0.8529$$\n\nThe two sides are equal at $m = 5.6$, so it takes 6 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'f6468fe12628ce9badbf25e6e81e323d4b2ba29a4b7ca654b027b297784332fa','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts how many hours a training job will take. To calibrate it, you record its absolute residuals on 10 held-out jobs, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.2$. The residuals are $0.6$, $1.8$, $2.7$, $1.9$, $3$, $2.5$, $0.2$, $3.5$, $3.6$, $0.8$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $8$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"9/2","high":"23/2","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["5","11"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["25/4","39/4"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["22/5","58/5"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 11 places among the 10 known ones, so rank $k$ covers it with probability $k / 11$. That must reach $0.8$, so round up:\n\n$$k = \\lceil 11 \\times 0.8 \\rceil = \\lceil 8.8 \\rceil = 9$$\n\nIn order, the residuals are $0.2$, $0.6$, $0.8$, $1.8$, $1.9$, $2.5$, $2.7$, $3$, $3.5$, $3.6$. Rank 9 is $3.5$, so the interval is\n\n$$8 \\pm 3.5 = [4.5,\\; 11.5]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'903ab020fd7a947357e61da03f0b6c12a70def33c627f69f663d8d44b87055b8','{"version":1,"title":"The steps of a split conformal interval","item":{"prompt":"You have 508 labelled cases, and want an interval for the yield of a field that covers a new\ncase with probability at least 95%, whatever the model.\n\nWhich steps give a split conformal interval, and in what order?","parts":[{"name":"answer","prompt":"","answer":{"kind":"ordering","steps":[["Split the cases at random: 400 for training and 108 for calibration"],["Fit the model to the training cases"],["Find the absolute error on each calibration case"],["Let $q$ be the error of rank 104, counting from the smallest"],["For a new case, report the prediction $\\pm\\, q$"]],"distractors":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 103, counting from the smallest"],"_shown":["Find the absolute error on each calibration case","For a new case, report the prediction $\\pm\\, q$","Let $q$ be the error of rank 103, counting from the smallest","Split the cases at random: 400 for training and 108 for calibration","Find the absolute error on each training case","Let $q$ be the error of rank 104, counting from the smallest","Fit the model to all the cases","Fit the model to the training cases"],"mistakes":[{"name":"calibrates-on-training","value":["Find the absolute error on each training case"],"feedback":"The model has seen those cases, so their errors are too small.","may_coincide":false},{"name":"omits-the-new-case","value":["Let $q$ be the error of rank 103, counting from the smallest"],"feedback":"The new case is ranked too, so the rank comes from $n + 1$.","may_coincide":false},{"name":"fits-on-calibration","value":["Fit the model to all the cases"],"feedback":"Calibration cases must be as unseen by the model as a new case is.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The guarantee needs the model to treat the calibration cases just as it treats a new one.","With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up."],"solution":"Split first, and fit to the training cases alone. The 108 calibration errors and a new case''s error are then\nexchangeable, so the new one is equally likely to have any of the 109 ranks. Errors on cases that the\nmodel was fitted to would be too small.\n\nThe rank is $\\lceil 109 \\times 0.95 \\rceil = 104$, which covers with probability\n$104/109 \\approx 0.9541$. Rank 103 would cover with probability\n$103/109 \\approx 0.9450$, which is too little.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'2b1c0e4f7d14b9fa5caf64f5623f455cdd30c3c37c0cd4c84bb1cfd5fe2f5e0d','{"version":1,"title":"Which models have evidence in closed form?","item":{"prompt":"You want each model''s evidence, the likelihood averaged over the prior, with no grid and no sampling. Each\nline gives a prior and how the data arise. Wherever noise is normal, its variance is known.\n\nWhich of these are conjugate pairs, and so have their evidence in closed form for any data?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A normal prior on a cubic''s coefficients, with normal noise","A Gamma prior on a failure rate, with exponential waiting times","A normal prior on a mean, with normal values","A normal prior on a linear head over a frozen network, with normal noise"],"options":["A normal prior on a cubic''s coefficients, with normal noise","A normal prior on logistic regression''s weights, with 0/1 labels","A Gamma prior on a failure rate, with exponential waiting times","A normal prior on a mean, with normal values","A normal prior on a linear head over a frozen network, with normal noise"],"shuffle":true,"mistakes":[{"name":"normal-is-always-conjugate","value":"A normal prior on logistic regression''s weights, with 0/1 labels","feedback":"A normal prior on logistic regression''s weights, with 0/1 labels: not conjugate. A product of sigmoids is not normal in the weights.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A Gamma prior on a failure rate, with exponential waiting times","feedback":"A Gamma prior on a failure rate, with exponential waiting times: conjugate too. The posterior is a Gamma.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A normal prior on a mean, with normal values","feedback":"A normal prior on a mean, with normal values: conjugate too. The posterior is normal.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A normal prior on a cubic''s coefficients, with normal noise","feedback":"A normal prior on a cubic''s coefficients, with normal noise: conjugate too. The curve is linear in its coefficients, so the posterior is normal.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A normal prior on a linear head over a frozen network, with normal noise","feedback":"A normal prior on a linear head over a frozen network, with normal noise: conjugate too. The frozen network only supplies features, so the posterior is normal.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Read the likelihood as a function of the unknown. Does it have the same form as the prior?","A normal prior stays normal when the noise is normal and the prediction is linear in the unknowns."],"solution":"When prior times likelihood stays in the prior''s family, the area under it is known: that area is the evidence.\n\n- A Gamma prior on a failure rate, with exponential waiting times: **yes**. The posterior is a Gamma.\n- A normal prior on a mean, with normal values: **yes**. The posterior is normal.\n- A normal prior on a cubic''s coefficients, with normal noise: **yes**. The curve is linear in its coefficients, so the posterior is normal.\n- A normal prior on a linear head over a frozen network, with normal noise: **yes**. The frozen network only supplies features, so the posterior is normal.\n- A normal prior on logistic regression''s weights, with 0/1 labels: **no**. A product of sigmoids is not normal in the weights.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'f6748f9310133829c8c251d44e30a63146fd8066f43639fd3f45c2218cb70d56','{"version":1,"title":"The posterior of a normal mean","item":{"prompt":"Your prior for the true effect of fine-tuning on a model''s score is normal, with mean $-1$ and variance 2. Each evaluation measures that effect with independent normal noise of variance 4. You run 5 evaluations, and they average $6$.\n\nGive the mean and the variance, in that order, of your posterior for the true effect.","parts":[{"name":"answer","prompt":"","answer":{"kind":"vector","keys":["4","4/7"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-sample-size","value":["4/3","4/3"],"feedback":"That is the update for one evaluation. An average of several is more precise.","may_coincide":false},{"name":"ignores-prior","value":["6","4/5"],"feedback":"That uses the evaluations alone. The prior adds its own precision, and pulls on the mean.","may_coincide":false},{"name":"swaps-weights","value":["1","4/7"],"feedback":"The variance is right. In the mean, the more precise source gets the larger weight.","may_coincide":false},{"name":"precision-for-variance","value":["4","7/4"],"feedback":"The mean is right. The second number is the precision, 1 over the variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Work with precisions, each 1 over a variance. Every evaluation adds its own to the prior''s.","The posterior mean weights the prior mean and the average by their shares of the total precision."],"solution":"A precision is 1 over a variance. The prior''s is $\\frac{1}{2}$, and the data''s is the number of evaluations over the noise variance, $\\frac{5}{4}$. Precisions add:\n\n$$\\text{variance} = \\left(\\frac{1}{2} + \\frac{5}{4}\\right)^{-1} \\approx 0.5714$$\n\nThe posterior mean weights the prior mean and the data by their shares of the total precision:\n\n$$\\frac{2}{7} \\times (-1) + \\frac{5}{7} \\times 6 = 4$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'bb6adc91da815639c64067ca32c1d373e69bced5136e56fba2768d0c1a9f0927','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process describes a model''s score against a training setting. Before any data, its grey band of two standard\ndeviations reaches 2 either side of 0. Its length-scale is 1.2: the curve''s values\nstay alike over about that distance. You then make four observations, each with noise of standard\ndeviation 0.2.\n\nThe line is the new mean. How wide is the band round it now? Draw it at the three places.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[1.0,2.75,9.0],"around":[-0.713858,0.300392,-0.000268215],"y":[0.362821,1.02663,2.0],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | Setting | Reach |\n| --- | --- | --- |\n| At an observation | $1$ | $0.36$ |\n| In the gap | $2.75$ | $1.03$ |\n| Far away | $9$ | $2.00$ |\n\n\nAt an observation that is a little under twice the noise. In the gap, the observations on both sides still\nhelp. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 1, 1.5, 4, 4.5.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[-0.562403,-0.618685,-0.666372,-0.702301,-0.723625,-0.728019,-0.713858,-0.680331,-0.627498,-0.556279,-0.468388,-0.36623,-0.252778,-0.131438,-0.00592534,0.119861,0.241955,0.356455,0.459661,0.548233,0.619368,0.670976,0.701833,0.7117,0.701377,0.672663,0.628243,0.571483,0.506166,0.436195,0.3653,0.29678,0.233308,0.176813,0.128449,0.0886434,0.0571984,0.0334402,0.0163764,0.00485175,-0.0023185,-0.00624666,-0.0079046,-0.00808882,-0.00741263,-0.0063184,-0.00510203,-0.00394308,-0.00293517,-0.00211326,-0.00147589,-0.00100196,-0.000662254,-0.000426677,-0.000268215,-0.000164627,-9.87237e-05,-5.78707e-05,-3.31737e-05,-1.86029e-05,-1.02081e-05],"faint":false},{"mark":"points","label":"Observations","x":[1.0,1.5,4.0,4.5],"y":[-0.75,-0.55,0.75,0.55],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1.2,"noise_sd":0.2,"x":[1,1.5,4.0,4.5],"y":[-0.75,-0.55,0.75,0.55]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-1.82864,-1.72155,-1.60024,-1.46916,-1.33358,-1.19973,-1.07668,-0.9802,-0.928309,-0.918252,-0.929211,-0.944376,-0.95308,-0.947091,-0.919407,-0.864655,-0.779913,-0.665413,-0.524855,-0.365249,-0.196284,-0.0293258,0.123686,0.250877,0.339403,0.371851,0.328374,0.208662,0.0344541,-0.173759,-0.40156,-0.637086,-0.869552,-1.08942,-1.28903,-1.46308,-1.60885,-1.72604,-1.81636,-1.88297,-1.92984,-1.96119,-1.98097,-1.99261,-1.99887,-2.00179,-2.0028,-2.00282,-2.00241,-2.00188,-2.00137,-2.00096,-2.00065,-2.00042,-2.00027,-2.00016,-2.0001,-2.00006,-2.00003,-2.00002,-2.00001],"high":[0.70383,0.484174,0.267495,0.0645588,-0.113671,-0.256307,-0.351037,-0.380462,-0.326687,-0.194306,-0.00756489,0.211916,0.447524,0.684214,0.907557,1.10438,1.26382,1.37832,1.44418,1.46171,1.43502,1.37128,1.27998,1.17252,1.06335,0.973474,0.928112,0.934304,0.977878,1.04615,1.13216,1.23065,1.33617,1.44305,1.54592,1.64036,1.72324,1.79292,1.84911,1.89267,1.92521,1.94869,1.96516,1.97643,1.98405,1.98915,1.99259,1.99493,1.99654,1.99765,1.99842,1.99896,1.99932,1.99957,1.99973,1.99983,1.9999,1.99994,1.99997,1.99998,1.99999]}]}}}');
INSERT INTO "snapshots" VALUES(16,'7ca53a97c14eea1df0d08b800aed65184e6fb668da6864faa0cffd8a4da4ad75','{"version":1,"title":"Sketch the held-out error","item":{"prompt":"A linear model predicts a document''s quality from 32 features, and is fitted to only 40 simulated\nexamples. A ridge penalty $\\lambda$ shrinks its weights toward 0. The figure shows its error on the examples\nthat it was fitted to.\n\nNow leave each example out in turn, and predict it from the rest. Sketch that **held-out error** across\nthe whole figure. Its shape counts, and where it is lowest, but not its exact height.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"given":0,"y":[9.59176,9.59175,9.59174,9.5917,9.59161,9.59143,9.59103,9.59018,9.58833,9.58437,9.57585,9.55758,9.51859,9.4363,9.26661,8.93314,8.33801,7.45045,6.46918,5.76318,5.43066,5.17528,4.78344,4.39867,4.31941,4.72361,5.52365,6.41176,7.10914,7.54283,7.77694],"features":[{"measure":"height","above":[[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],[0.852457,0.852457,0.852457,0.852457,0.852457,0.852457,0.852457,0.852457,0.852457,0.852457,0.852457,0.852457,0.852458,0.852465,0.852495,0.852633,0.853247,0.855876,0.866223,0.90124,0.994931,1.18172,1.46594,1.8476,2.40127,3.2791,4.52365,5.41176,6.10914,6.54283,6.77694]],"weight":1.0,"feedback":"Unseen examples are harder than fitted ones."},{"measure":"shape","weight":1.0,"feedback":""},{"measure":"dip","factor":10.0,"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0001,1000000.0,true],"y":[0.0,12.0,false]},"mistakes":[{"name":"held-out-follows-training","value":[1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.85246,1.8525,1.85263,1.85325,1.85588,1.86622,1.90124,1.99493,2.18172,2.46594,2.8476,3.40127,4.2791,5.52936,6.89751,8.0118,8.72691,9.12029],"feedback":"With almost no penalty the model fits the noise. That lowers the training error, but it raises the held-out error.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With almost no penalty, 32 weights can fit the noise in 40 examples. Does that help?","The best penalty gives up a little of the fit to the training examples, but not much."],"solution":"With a tiny penalty the model **overfits**: it follows the noise, and predicts new examples badly. With a\nhuge one it **underfits**: it predicts 0 for everything, and the two errors meet. The best penalty lies\nbetween, about where the training error starts to climb.\n\n\n| Penalty | Training error | Held-out error |\n| --- | --- | --- |\n| $0.0001$ | $0.4$ | $9.6$ |\n| $10000$ | $1.9$ | $4.3$ |\n| $1000000$ | $7.6$ | $7.8$ |","figure":{"title":"Error against the penalty","x_label":"Penalty \u03bb","y_label":"Mean squared error","description":"Training error is level at 0.4, starts to climb near \u03bb = 1e+03, is halfway up near 4.6e+04, and ends at 7.6.","x_range":[0.0001,1000000.0],"y_range":[0.0,12.0],"log_x":true,"log_y":false,"marks":[{"mark":"line","label":"Training error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[0.352457,0.352457,0.352457,0.352457,0.352457,0.352457,0.352457,0.352457,0.352457,0.352457,0.352457,0.352457,0.352458,0.352465,0.352495,0.352633,0.353247,0.355876,0.366223,0.40124,0.494931,0.68172,0.965941,1.3476,1.90127,2.7791,4.02936,5.39751,6.5118,7.22691,7.62029],"faint":false}]},"reveal":{"outcome":"The held-out error falls and then rises. It is lowest near $\\lambda = 10000$, which the training error would never choose.","illustration":null,"settings":{},"marks":[{"mark":"line","label":"Held-out error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[9.59176,9.59175,9.59174,9.5917,9.59161,9.59143,9.59103,9.59018,9.58833,9.58437,9.57585,9.55758,9.51859,9.4363,9.26661,8.93314,8.33801,7.45045,6.46918,5.76318,5.43066,5.17528,4.78344,4.39867,4.31941,4.72361,5.52365,6.41176,7.10914,7.54283,7.77694],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(17,'c6cb02e0d36514d7201936633cad05102c4020f8f4240653b3236039f9553286','{"version":1,"title":"The posterior covariance of an intercept and a slope","item":{"prompt":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point. The model is $y = a + bx$ plus normal noise of variance 2. Before any\ndata, $a$ and $b$ are independent and normal, each with mean 0 and variance 4.\n\nOne $y$ is then observed at each of $x = -3$, $-1$ and $1$. Take the coefficients in the\norder $(a, b)$.","parts":[{"name":"precision","prompt":"What is their posterior precision matrix?","answer":{"kind":"matrix","rows":[["7/4","-3/2"],["-3/2","23/4"]],"by_entry":true,"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":[["3/2","-3/2"],["-3/2","11/2"]],"feedback":"The prior adds its precision too.","may_coincide":false},{"name":"variance-for-precision","value":[["11/2","-3/2"],["-3/2","19/2"]],"feedback":"The diagonal gains the prior''s precision, which is 1 over its variance.","may_coincide":false},{"name":"ignores-noise","value":[["13/4","-3"],["-3","45/4"]],"feedback":"Noisier data add less precision.","may_coincide":false}]},"weight":"1","carried":null},{"name":"covariance","prompt":"What is their posterior covariance matrix?","answer":{"kind":"matrix","rows":[["92/125","24/125"],["24/125","28/125"]],"by_entry":false,"rtol":"1/100","atol":"0","mistakes":[{"name":"inverts-each-entry","value":[["4/7","-2/3"],["-2/3","4/23"]],"feedback":"A matrix is not inverted entry by entry.","may_coincide":false},{"name":"keeps-off-diagonal-sign","value":[["92/125","-24/125"],["-24/125","28/125"]],"feedback":"In the inverse of a $2 \\times 2$ matrix, the entries off the diagonal change sign.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Precisions add. The data''s is $X^\\top X / \\sigma^2$, where each row of $X$ is $(1, x)$.","The prior''s precision is diagonal. The covariance is the inverse of the sum."],"solution":"Each row of $X$ is $(1, x)$, so $X^\\top X$ holds $n$, $\\sum x$ and $\\sum x^2$. The precision is the data''s\nplus the prior''s:\n\n$$\\frac{1}{2} \\begin{pmatrix}3 & -3 \\\\ -3 & 11\\end{pmatrix} + \\frac{1}{4} I = \\begin{pmatrix}1.75 & -1.5 \\\\ -1.5 & 5.75\\end{pmatrix}$$\n\nIts determinant is $\\frac{125}{16}$, and its inverse is the covariance:\n\n$$\\frac{16}{125} \\begin{pmatrix}5.75 & 1.5 \\\\ 1.5 & 1.75\\end{pmatrix} \\approx \\begin{pmatrix}0.736 & 0.192 \\\\ 0.192 & 0.224\\end{pmatrix}$$\n\nNo $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of\nthe $x$ values is below 0, so a steeper line needs a\nhigher intercept, and the covariance of $a$ and $b$ is\npositive.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'67287443b54d431c086424a481ca12ee10ecaa6d02b18d80ed6173c4d24b49f2','{"version":1,"title":"Which prior drew these curves?","item":{"prompt":"Before fitting $f(x) = b_0 + b_1 x + b_2 x^2$, you look at what your prior expects. It makes the coefficients\nindependent and normal, each with mean 0 and variance $\\tau^2$.\n\nThe figure shows three sets of simulated curves. In some order, they come from $\\tau^2 = 0.04$,\n$0.36$ and $3.24$. Which set comes from $\\tau^2 = 0.36$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"Set B","options":["Set A","Set B","Set C"],"shuffle":false,"mistakes":[{"name":"misjudges-spread","value":"Set C","feedback":"Set C has the narrowest spread, so it comes from the smallest variance.","may_coincide":false},{"name":"misjudges-spread","value":"Set A","feedback":"Set A has the widest spread, so it comes from the largest variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["What does multiplying every coefficient by 3 do to a curve?","At $x = 0$ a curve''s height is $b_0$, whose standard deviation is $\\tau$. Compare the sets there."],"solution":"A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At\n$x = 0$ the height is $b_0$, so for $\\tau^2 = 0.36$ the curves should be spread about 0\nwith a standard deviation of $\\tau = 0.6$. That is Set B.\n\nFrom the narrowest to the widest, the sets are Set C ($\\tau^2 = 0.04$), Set B ($0.36$) and\nSet A ($3.24$).","figure":{"title":"Curves from three priors","x_label":"x","y_label":"f(x)","description":"Set A runs between -5.58 and 4.14. Set B runs between -1.86 and 1.86. Set C runs between -0.46 and 0.46.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Set A","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[4.14,3.6054,3.1176,2.6766,2.2824,1.935,1.6344,1.3806,1.1736,1.0134,0.9,0.8334,0.8136,0.8406,0.9144,1.035,1.2024,1.4166,1.6776,1.9854,2.34,null,-0.9,-0.6894,-0.5256,-0.4086,-0.3384,-0.315,-0.3384,-0.4086,-0.5256,-0.6894,-0.9,-1.1574,-1.4616,-1.8126,-2.2104,-2.655,-3.1464,-3.6846,-4.2696,-4.9014,-5.58,null,0.54,0.801,1.044,1.269,1.476,1.665,1.836,1.989,2.124,2.241,2.34,2.421,2.484,2.529,2.556,2.565,2.556,2.529,2.484,2.421,2.34,null,-3.78,-3.717,-3.636,-3.537,-3.42,-3.285,-3.132,-2.961,-2.772,-2.565,-2.34,-2.097,-1.836,-1.557,-1.26,-0.945,-0.612,-0.261,0.108,0.495,0.9,null],"faint":false},{"mark":"line","label":"Set B","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-0.3,-0.2298,-0.1752,-0.1362,-0.1128,-0.105,-0.1128,-0.1362,-0.1752,-0.2298,-0.3,-0.3858,-0.4872,-0.6042,-0.7368,-0.885,-1.0488,-1.2282,-1.4232,-1.6338,-1.86,null,-0.78,-0.753,-0.732,-0.717,-0.708,-0.705,-0.708,-0.717,-0.732,-0.753,-0.78,-0.813,-0.852,-0.897,-0.948,-1.005,-1.068,-1.137,-1.212,-1.293,-1.38,null,1.26,1.1418,1.0392,0.9522,0.8808,0.825,0.7848,0.7602,0.7512,0.7578,0.78,0.8178,0.8712,0.9402,1.0248,1.125,1.2408,1.3722,1.5192,1.6818,1.86,null,-0.18,-0.159,-0.132,-0.099,-0.06,-0.015,0.036,0.093,0.156,0.225,0.3,0.381,0.468,0.561,0.66,0.765,0.876,0.993,1.116,1.245,1.38,null],"faint":false},{"mark":"line","label":"Set C","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-0.26,-0.1846,-0.1144,-0.0494,0.0104,0.065,0.1144,0.1586,0.1976,0.2314,0.26,0.2834,0.3016,0.3146,0.3224,0.325,0.3224,0.3146,0.3016,0.2834,0.26,null,0.26,0.2206,0.1864,0.1574,0.1336,0.115,0.1016,0.0934,0.0904,0.0926,0.1,0.1126,0.1304,0.1534,0.1816,0.215,0.2536,0.2974,0.3464,0.4006,0.46,null,0.06,0.053,0.044,0.033,0.02,0.005,-0.012,-0.031,-0.052,-0.075,-0.1,-0.127,-0.156,-0.187,-0.22,-0.255,-0.292,-0.331,-0.372,-0.415,-0.46,null,-0.06,-0.089,-0.116,-0.141,-0.164,-0.185,-0.204,-0.221,-0.236,-0.249,-0.26,-0.269,-0.276,-0.281,-0.284,-0.285,-0.284,-0.281,-0.276,-0.269,-0.26,null],"faint":false}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'9f2392150ecbf684f4fe639e97063e0450d259ba965c8fed73a9a3a7f6877548','{"version":1,"title":"Mark the next trial","item":{"prompt":"You are tuning the data mix for a fine-tuning run to maximize its gain on a benchmark. The figure shows your trials so far. The line is the result that a Gaussian process\nexpects at each setting, and the band reaches one standard deviation (sd) either side.\n\nThe upper confidence bound rule tries next the setting with the highest score. With $\\beta = 4$, the\nscore is the mean plus $\\sqrt{\\beta} = 2$ standard deviations. Mark the setting that it tries.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":6.5,"among":[],"axis":"x","features":[{"measure":"score","share":0.9,"of":[[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],[1.32883,1.19159,1.04028,0.876806,0.703925,0.525136,0.344604,0.167018,-0.00257754,-0.158736,-0.279991,-0.211672,-0.146455,-0.102756,-0.0814027,-0.0816539,-0.101466,-0.137591,-0.185676,-0.240078,-0.279966,-0.200506,-0.10776,-0.023147,0.0472221,0.0986626,0.127757,0.132477,0.112299,0.0685019,0.0199767,0.14499,0.297055,0.454165,0.610105,0.759048,0.895506,1.0145,1.11174,1.18371,1.22784,1.24246,1.22686,1.18128,1.10679,1.00529,0.879364,0.732184,0.567421,0.389288,0.219982,0.386761,0.571637,0.752912,0.927065,1.09125,1.24317,1.38108,1.50375,1.61041,1.70072,1.77463,1.83232,1.87411,1.90035,1.91141,1.90764,1.8894,1.85711,1.8113,1.75274,1.68252,1.60211,1.51343,1.41887,1.32124,1.2237,1.12965,1.04258,0.966173,0.919972,1.0572,1.18267,1.27589,1.33407,1.35624,1.34302,1.29667,1.22098,1.12158,1.01988,1.02394,1.02764,1.01145,0.971513,0.905618,0.8129,0.693839,0.550242,0.385408,0.220053]],"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0,10.0,false],"y":[-2.0,4.5,false]},"mistakes":[{"name":"takes-best-mean","value":8.6,"feedback":"The mean is high there, but the band is narrow, so the bonus for exploring is small.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A setting can score well by being promising, by being unknown, or by some of each.","Picture the band 2 times as wide. Where is its upper edge highest?"],"solution":"The score is the upper edge of a band 2 times as wide as the one shown. Here is its highest point,\nand then the setting with the highest mean.\n\n\n| Setting | Mean | Sd | Score |\n| --- | --- | --- | --- |\n| $6.5$ | $0.19$ | $0.86$ | $1.91$ |\n| $8.6$ | $1.10$ | $0.12$ | $1.34$ |","figure":{"title":"What the trials so far suggest","x_label":"Setting x","y_label":"Result","description":"The mean and its standard deviation at each x. 0: -0.1 \u00b1 0.7; 0.5: -0.2 \u00b1 0.4; 1: -0.3 \u00b1 0.0; 1.5: -0.3 \u00b1 0.1; 2: -0.3 \u00b1 0.0; 2.5: -0.2 \u00b1 0.1; 3: 0.0 \u00b1 0.0; 3.5: 0.1 \u00b1 0.3; 4: 0.2 \u00b1 0.5; 4.5: 0.2 \u00b1 0.4; 5: 0.2 \u00b1 0.0; 5.5: 0.2 \u00b1 0.5; 6: 0.2 \u00b1 0.8; 6.5: 0.2 \u00b1 0.9; 7: 0.3 \u00b1 0.7; 7.5: 0.6 \u00b1 0.4; 8: 0.9 \u00b1 0.0; 8.5: 1.1 \u00b1 0.1; 9: 1.0 \u00b1 0.0; 9.5: 0.6 \u00b1 0.1; 10: 0.2 \u00b1 0.0.","x_range":[0.0,10.0],"y_range":[-2.0,4.5],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"low":[-0.832151,-0.788,-0.738603,-0.684712,-0.627396,-0.568023,-0.508207,-0.449744,-0.394534,-0.344614,-0.309988,-0.36724,-0.419279,-0.456177,-0.476862,-0.481137,-0.469581,-0.443523,-0.405014,-0.356938,-0.309962,-0.316941,-0.325458,-0.32557,-0.315107,-0.292699,-0.257649,-0.209954,-0.150319,-0.0802702,-0.0100204,-0.0293325,-0.0654383,-0.10765,-0.153019,-0.198655,-0.241714,-0.279517,-0.309658,-0.330103,-0.339257,-0.336016,-0.319784,-0.290474,-0.248483,-0.194655,-0.130219,-0.0567282,0.0240092,0.109925,0.189983,0.100664,0.00112854,-0.0975391,-0.193268,-0.284247,-0.368867,-0.445718,-0.513594,-0.571476,-0.61851,-0.653982,-0.677281,-0.687874,-0.685286,-0.669092,-0.638928,-0.59452,-0.535734,-0.462636,-0.375562,-0.275189,-0.162604,-0.0393452,0.092564,0.230621,0.371878,0.513003,0.65037,0.78004,0.889975,0.901191,0.908868,0.920917,0.936538,0.954282,0.972248,0.988175,0.99954,1.00349,0.989884,0.905844,0.806177,0.702911,0.600661,0.503548,0.415214,0.338689,0.276265,0.229283,0.190056],"high":[0.6085,0.53173,0.447316,0.3563,0.260151,0.16075,0.0603336,-0.0385696,-0.13323,-0.220695,-0.28999,-0.263528,-0.237396,-0.220563,-0.213222,-0.214815,-0.224171,-0.239568,-0.258789,-0.279032,-0.289965,-0.239318,-0.180326,-0.123955,-0.0735544,-0.0317912,-0.000711375,0.0183336,0.0247594,0.0189112,0.00997769,0.0868822,0.176224,0.266894,0.35573,0.439814,0.516433,0.583163,0.637938,0.679109,0.705474,0.716299,0.711313,0.690693,0.655033,0.60531,0.542837,0.469213,0.386284,0.296167,0.209982,0.291396,0.381468,0.469428,0.553621,0.632751,0.705827,0.772149,0.8313,0.883114,0.92764,0.96509,0.995786,1.02011,1.03847,1.05124,1.05878,1.06143,1.05949,1.05332,1.04331,1.02995,1.01387,0.995839,0.976767,0.957699,0.939759,0.9241,0.911844,0.904129,0.909973,1.00519,1.09141,1.15757,1.20156,1.22225,1.21943,1.19384,1.14717,1.08222,1.00988,0.984576,0.953821,0.908603,0.847896,0.771595,0.680338,0.575456,0.458917,0.333367,0.210054]},{"mark":"line","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[-0.111826,-0.128135,-0.145644,-0.164206,-0.183622,-0.203637,-0.223937,-0.244157,-0.263882,-0.282655,-0.299989,-0.315384,-0.328338,-0.33837,-0.345042,-0.347976,-0.346876,-0.341545,-0.331902,-0.317985,-0.299963,-0.278129,-0.252892,-0.224762,-0.194331,-0.162245,-0.12918,-0.09581,-0.06278,-0.0306795,-2.13668e-05,0.0287749,0.0553928,0.0796221,0.101356,0.120579,0.13736,0.151823,0.16414,0.174503,0.183108,0.190141,0.195764,0.20011,0.203275,0.205328,0.206309,0.206242,0.205147,0.203046,0.199983,0.19603,0.191298,0.185945,0.180176,0.174252,0.16848,0.163216,0.158853,0.155819,0.154565,0.155554,0.159253,0.166119,0.176591,0.191074,0.209928,0.233454,0.26188,0.295342,0.333873,0.37738,0.425634,0.478247,0.534666,0.59416,0.655818,0.718552,0.781107,0.842085,0.899974,0.953192,1.00014,1.03924,1.06905,1.08827,1.09584,1.09101,1.07336,1.04286,0.999883,0.94521,0.879999,0.805757,0.724279,0.637572,0.547776,0.457073,0.367591,0.281325,0.200055],"faint":false},{"mark":"points","label":"Trials","x":[1.0,2.0,3.0,5.0,8.0,9.0,10.0],"y":[-0.3,-0.3,-0.0,0.2,0.9,1.0,0.2],"highlight":false}]},"reveal":{"outcome":"It tries $x = 6.5$. The mean is lower there, but the bonus for doubt is large.","illustration":"bayesian-optimization-next","settings":{"beta":4,"x":[1.0,2.0,3.0,5.0,8.0,9.0,10.0],"y":[-0.3,-0.3,-0.0,0.2,0.9,1.0,0.2]},"marks":[{"mark":"line","label":"Score","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[1.32883,1.19159,1.04028,0.876806,0.703925,0.525136,0.344604,0.167018,-0.00257754,-0.158736,-0.279991,-0.211672,-0.146455,-0.102756,-0.0814027,-0.0816539,-0.101466,-0.137591,-0.185676,-0.240078,-0.279966,-0.200506,-0.10776,-0.023147,0.0472221,0.0986626,0.127757,0.132477,0.112299,0.0685019,0.0199767,0.14499,0.297055,0.454165,0.610105,0.759048,0.895506,1.0145,1.11174,1.18371,1.22784,1.24246,1.22686,1.18128,1.10679,1.00529,0.879364,0.732184,0.567421,0.389288,0.219982,0.386761,0.571637,0.752912,0.927065,1.09125,1.24317,1.38108,1.50375,1.61041,1.70072,1.77463,1.83232,1.87411,1.90035,1.91141,1.90764,1.8894,1.85711,1.8113,1.75274,1.68252,1.60211,1.51343,1.41887,1.32124,1.2237,1.12965,1.04258,0.966173,0.919972,1.0572,1.18267,1.27589,1.33407,1.35624,1.34302,1.29667,1.22098,1.12158,1.01988,1.02394,1.02764,1.01145,0.971513,0.905618,0.8129,0.693839,0.550242,0.385408,0.220053],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(20,'5d004659bb3792e2faf6a6305fdbaaee6b9619699e8b2c9aced562685288ebd2','{"version":1,"title":"Add, then double","item":{"prompt":"Take 33 and 74.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"107","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"214","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 107 and 214.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'62baebd47baef16a11d0e3922736aa2f9bd03d6d369c19696a101f7abebaca28','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 36?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["3","2"],"options":["5","3","2","7"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'90ffa4d5464d922497c570cb125d747d91b8b782b6a57c4c230d9d33ddadefcc','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 55 + 81?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"136","mistakes":[{"name":"multiplies","value":"4455","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 136.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(23,'5678f37763fa5fb31a75f263eab343b373a68a609e146d856c2b306b9e85abdb','{"version":1,"title":"Add, then double","item":{"prompt":"Take 66 and 87.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"153","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"306","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 153 and 306.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(24,'6adad5fa4d2617b73b74d91839194315f4f1550f679133742972c1e8c93834c0','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 164?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["2","7","3","5"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(25,'84c520861674500d56a9682e220f669be04c11ba7d4404422b3af7b1363d5781','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 55 + 48?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"103","mistakes":[{"name":"multiplies","value":"2640","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 103.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(26,'6ad78ae26baf45570b10ca7aa16609475baaa5f503be3c492b133b064a36427e','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 85 + 80?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"165","mistakes":[{"name":"multiplies","value":"6800","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 165.","figure":null,"reveal":null}}');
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
INSERT INTO "tasks" VALUES(20,2,20,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(21,2,21,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(22,2,22,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(23,3,23,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(24,3,25,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(25,3,24,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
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
INSERT INTO "terms_log" VALUES(1,1,3,'Set: due Tue 9 Mar 2027, 07:00 (UTC-05:00), 10 minutes more',1,0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "variants" VALUES(1,'1b5c736a50694841bef80493d70b3c228e8aa8bcfe9851a86c387096e3996055','add','sums','check','{"a":25,"b":23}',1);
INSERT INTO "variants" VALUES(2,'03514b8aff3bd8e5d8b475cc3d23dc79ce7099069c26076be4a48d2003f3bfd6','third','shares','check','{"n":844}',2);
INSERT INTO "variants" VALUES(3,'29cc6ea2a9c8fcf62141304305c1cd494877dd36a1154bef0d2cd7dedcaf5a24','sum-parity','sums','predict','{"a":22,"b":96}',3);
INSERT INTO "variants" VALUES(4,'c097da480f914b6e5016628b30dce70d38bfcc177152c96b6bd7db13ebaeaff5','add','sums','check','{"a":25,"b":39}',4);
INSERT INTO "variants" VALUES(5,'28816ab7dad4476e392f56d73f73cb62adc8c86729700af5c2196c23de19d1fa','beta-design-a-prior','beta-update','check','{"mean":{"fraction":"9/20"},"run":9,"rise":{"fraction":"1/10"},"story":["the share of patients who respond to a drug","patients","respond"]}',5);
INSERT INTO "variants" VALUES(6,'75a714b05b48bb097537b59a61af59d84304d7e1d9838b90494d94ab53babfce','beta-draw-belief','beta-update','predict','{"worth":10,"tries":10,"tenths_expected":6,"tenths_seen":2,"story":["does a robot arm manage to pick up a cup","tries"]}',6);
INSERT INTO "variants" VALUES(7,'a14abae4549f5011c12dae53ca813f079522ca171dc60fd8d1b13e52f563efed','beta-mean-formula','beta-update','check','{"a":6,"b":2,"n":6,"story":["a code model''s solutions pass their unit tests","solution"]}',7);
INSERT INTO "variants" VALUES(8,'323bac78ebe93a52f3a36b12e882a272303e494a0ce6570c8ad862782c1842f5','beta-next-success','beta-update','check','{"a":6,"b":1,"n":11,"s":7,"story":["a chatbot answers support questions correctly","answer"]}',8);
INSERT INTO "variants" VALUES(9,'4bf77895eafb9633e9796d2b5f495b64dd59c067830232ce20395da7847a2ced','beta-stronger-prior','beta-update','predict','{"outcome":"It stays the same","a":4,"b":4,"n":12,"c":5,"s":6,"story":["a training job finishes without diverging","run"]}',9);
INSERT INTO "variants" VALUES(10,'b36ba203655d54b738833e80031c8c842a77cd1d6fc2a851b3b98cb6a5144043','beta-two-rates','beta-update','check','{"a":3,"b":2,"few":3,"many":29,"fails":3,"story":"code models"}',10);
INSERT INTO "variants" VALUES(11,'883328b78c136df4ecb8bf9b02eb3e555b0fac5b0748f183aa3fc94477d27866','conformal-interval','conformal','check','{"prediction":8,"n":10,"alpha":0.2,"tenths":[6,18,27,19,30,25,2,35,36,8],"story":["how many hours a training job will take","jobs"]}',11);
INSERT INTO "variants" VALUES(12,'dbab991b88be6509ad0116f938471b40bcd0ed7f9c63efd3a6a4ee8d53ec9b04','conformal-procedure','conformal','check','{"n":108,"training":400,"percent":95,"story":"the yield of a field"}',12);
INSERT INTO "variants" VALUES(13,'97c88dccb86d34f67c3f6e5a30f5b3dfbb2718b4a33f6baffdb8f7f41101e6a4','conjugate-closed-form','conjugate-pairs','check','{"count":4,"closed":["waits","mean","cubic","head"],"open":["logistic"]}',13);
INSERT INTO "variants" VALUES(14,'2df08abcac9b6bfbd84dc6ec46c549a13e07e5be04633574eb38c2e05078c63b','conjugate-normal-posterior','conjugate-pairs','check','{"mean":-1,"variance":2,"noise":4,"count":5,"average":6,"story":"fine-tuning"}',14);
INSERT INTO "variants" VALUES(15,'398547e42b4ffa348ee02af8193dda06bd382eba6dc4c190dc79c91d8d03405c','gp-draw-band','gaussian-process','predict','{"first":1,"gap":2.5,"seen":1,"mirrored":false,"left":{"fraction":"-3/4"},"right":{"fraction":"3/4"},"length_scale":1.2,"noise_sd":0.2,"story":"a model''s score against a training setting"}',15);
INSERT INTO "variants" VALUES(16,'8cc01a2dfe540e2921aaa11943fdee40f44f89ca0902ba06b9b24696db203442','loo-sketch-held-out','leave-one-out','predict','{"data":176,"log_scale":{"fraction":"5/4"},"story":"predicts a document''s quality"}',16);
INSERT INTO "variants" VALUES(17,'d8b8bb374e9272d752510cf6b1fdf548d92f3ca121e7dc09220f7124288981ff','ridge-posterior-covariance','ridge-map','check','{"xs":[1,-3,-1],"noise":{"fraction":"2"},"prior":{"fraction":"4"},"story":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point."}',17);
INSERT INTO "variants" VALUES(18,'dd7ab36d426fbc283605bbcecc5fbce48fd93d9f48cf79ecbb21e75907ea1caa','ridge-prior-curves','ridge-map','check','{"outcome":"Set B","smallest_sd":{"fraction":"1/5"},"degree":2,"rank":1,"others":["Set C","Set A"],"Set A, power 0":[0.5,-0.5,1.3,-1.3],"Set A, power 1":[-0.5,-1.3,0.5,1.3],"Set A, power 2":[1.3,-1.3,-0.5,0.5],"Set B, power 0":[-0.5,-1.3,1.3,0.5],"Set B, power 1":[-1.3,-0.5,0.5,1.3],"Set B, power 2":[-1.3,-0.5,1.3,0.5],"Set C, power 0":[1.3,0.5,-0.5,-1.3],"Set C, power 1":[1.3,0.5,-1.3,-0.5],"Set C, power 2":[-1.3,1.3,-0.5,0.5]}',18);
INSERT INTO "variants" VALUES(19,'75dd1432253d147eecf638915e8d63cfec04972b076829910c05dab3e5d376a4','ucb-mark-next','bayesian-optimization','predict','{"beta":4,"case":145,"story":"You are tuning the data mix for a fine-tuning run to maximize its gain on a benchmark."}',19);
INSERT INTO "variants" VALUES(20,'52791b6d8f80891a0c97258a658196bb1b63a1f9979b422e9eae3f054841195f','add','sums','check','{"a":55,"b":81}',22);
INSERT INTO "variants" VALUES(21,'780359c2f6a32b6d6630d379978716ea261236c91a0930fb9ee5cf3be639141f','add-then-double','sums','check','{"a":33,"b":74}',20);
INSERT INTO "variants" VALUES(22,'8cbec8aa8fa6f26ef4ed795c7b11fb5c51b31c491ceac24cc4566cd385ee6884','divisors','shares','check','{"half":18}',21);
INSERT INTO "variants" VALUES(23,'0230e568d798242ee84080b56bcb6e2881cb33cc63c1e0eef7881ff6ced73404','add','sums','check','{"a":55,"b":48}',25);
INSERT INTO "variants" VALUES(24,'38c669de08f4249cb0b7aff7cc846502511f652836814dd4724077e9f57da398','divisors','shares','check','{"half":82}',24);
INSERT INTO "variants" VALUES(25,'6826e738b888e062f1a9981196a6aee38f1a61586d0841c26be7830400ff4bdd','add-then-double','sums','check','{"a":66,"b":87}',23);
INSERT INTO "variants" VALUES(26,'ca49784c8fac5a9dbd68453cb7d7fb0c120878593c267358c3e3c39c97c42c2c','add','sums','check','{"a":85,"b":80}',26);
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
CREATE INDEX ix_reteachings_class_id ON reteachings (class_id);
CREATE INDEX ix_reteachings_round_id ON reteachings (round_id);
CREATE INDEX ix_reteachings_quiz_id ON reteachings (quiz_id);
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
INSERT INTO "sqlite_sequence" VALUES('responses',24);
INSERT INTO "sqlite_sequence" VALUES('grades',28);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('terms_log',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',4);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('reteachings',1);
INSERT INTO "sqlite_sequence" VALUES('lti_keys',1);
INSERT INTO "sqlite_sequence" VALUES('lti_platforms',1);
INSERT INTO "sqlite_sequence" VALUES('lti_courses',1);
INSERT INTO "sqlite_sequence" VALUES('lti_members',1);
INSERT INTO "sqlite_sequence" VALUES('lti_columns',1);
COMMIT;

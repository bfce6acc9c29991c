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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','4C98HKYN',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','95PFNG73',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "drafts" VALUES(20,'["1848"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "545d5fa9810f:1", "confidence": "545d5fa9810f:1"}');
INSERT INTO "drafts" VALUES(21,'["132", "264"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "0d4670b296b2:1", "1": "0d4670b296b2:1", "confidence": "0d4670b296b2:1"}');
INSERT INTO "drafts" VALUES(22,'["5; 2; 7"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "b572aaeb4a68:1", "confidence": "b572aaeb4a68:1"}');
INSERT INTO "drafts" VALUES(23,'["98"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "44ab60606643:1", "confidence": "44ab60606643:1"}');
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
	CONSTRAINT fk_flags_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT uq_flags_task_id UNIQUE (task_id), 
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
INSERT INTO "grades" VALUES(21,21,21,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(22,22,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(23,23,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(24,24,22,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(25,21,21,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(26,21,21,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(27,21,21,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(28,21,21,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
CREATE TABLE handshakes (
	token_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	facts JSON NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_handshakes PRIMARY KEY (token_hash)
);
INSERT INTO "handshakes" VALUES('312d0ac97d3278998fd7523aac52c4026a805443b0a7c7bd44355c5ee2cbac20','made-up','{}','2027-03-01 12:10:00.000000');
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
INSERT INTO "links" VALUES('1926e642371a65e90dffa73be69064079767ddf1f5803761f3fcd5cbdf26d54d','reset',3,1,'2027-03-03 12:00:00.000000');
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$dS1QMQvba/B0q/t+yvUmfQ$M4SI+l13Zaf77ZXozv1XA1v6qc7PoK2Q21t/H0O4svE','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'672',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'62',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(24, 56)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'[0.23, 0.582]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'(2 + S)/16',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'17/24',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'It falls',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'0.6',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,10,1,1,'33/41',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,10,1,2,'11',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,11,1,0,'[6.6, 9.4]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,12,1,0,'Split the cases at random: 500 for training and 80 for calibration; Fit the model to the training cases; Find the absolute error on each calibration case; Let $q$ be the error of rank 65, counting from the smallest; For a new case, report the prediction $\pm\, q$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,13,1,0,'A Gamma prior on a failure rate, with exponential waiting times; A Beta prior on a pass rate, with the number of tries until the first pass',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,14,1,0,'(2, 0.4)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,15,1,0,'0.87, 0.29, 2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,16,1,0,'(0.0001, 6.6), (0.000215443, 5.86), (0.000464159, 5.03), (0.001, 4.24), (0.00215443, 3.56), (0.00464159, 3.07), (0.01, 2.89), (0.0215443, 3.21), (0.0464159, 4.08), (0.1, 5.26), (0.215443, 6.36), (0.464159, 7.13), (1, 7.57), (2.15443, 7.79), (4.64159, 7.9), (10, 7.95), (21.5443, 7.98), (46.4159, 7.99), (100, 8), (215.443, 8), (464.159, 8), (1000, 8), (2154.43, 8), (4641.59, 8), (10000, 8), (21544.3, 8), (46415.9, 8), (100000, 8), (215443, 8), (464159, 8), (1e6, 8)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,17,1,0,'[[6.5, 12], [12, 52.5]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,17,1,1,'[[0.2662, -0.06084], [-0.06084, 0.03295]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,18,1,0,'Set C',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,19,1,0,'6.4',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,20,1,0,'1848',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,21,1,0,'132',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(23,21,1,1,'264',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(24,22,1,0,'5; 2; 7',0,NULL,'2027-03-01 12:00:00.000000');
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
	CONSTRAINT fk_results_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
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
INSERT INTO "sessions" VALUES('f51441c93cbe547b9916a3fb333bdd760aafa5e0350775a9b7bcc76d8f3d32d7',4,'2027-08-28 12:00:00.000000');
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
INSERT INTO "snapshots" VALUES(1,'d714fcd1c5710f15dd8b45a8ad3512ab0e55f8cbb480ce91faf9f4e0341f9bf9','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 14 + 48?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"62","mistakes":[{"name":"multiplies","value":"672","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 62.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'eb6400100932c34d8b06ff529f4e2f658aadaadb657e2c26fe65a1efe08a56b8','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 182?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"182/3","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"546","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'11db41d549f95523272be7a5b13f9e784b5b71744e703483a0437266cc3639ff','{"version":1,"title":"Add, then double","item":{"prompt":"Take 26 and 89.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"115","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"230","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 115 and 230.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(4,'f572ab40166eafe96b871cc9a70df37a409d5b07b98251b4f2296ab94759844a','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 73 + 77 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"even","options":["odd","neither","even"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 150.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(5,'de5f7a8466f49492add55458f028add62a17af5422ae962610a5155b49b3a449','{"version":1,"title":"Any prior with this mean and this firmness","item":{"prompt":"You need a $\\mathrm{Beta}(a, b)$ prior for the share of patients who respond to a drug. Its mean must be 0.3. It must also be firm\nenough that, even if the first 10 patients all respond, the posterior mean is at most 0.4.\n\nGive any $a$ and $b$ that do both.","parts":[{"name":"answer","prompt":"","answer":{"kind":"satisfying","example":[["a","24"],["b","56"]],"conditions":["a > 0","b > 0","a/(a+b) = 3/10","(a+10)/(a+b+10) <= 2/5"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior-strength","value":{"kind":"satisfying","example":[["a","3/10"],["b","7/10"]],"conditions":["a > 0","b > 0","a/(a+b) = 3/10"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is right, but the prior is too weak. Scale both counts up together.","may_coincide":false},{"name":"swaps-counts","value":{"kind":"satisfying","example":[["a","56"],["b","24"]],"conditions":["a > 0","b > 0","b/(a+b) = 3/10"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is $a/(a+b)$: it is $a$ that counts the successes.","may_coincide":false},{"name":"odds-for-mean","value":{"kind":"satisfying","example":[["a","24"],["b","80"]],"conditions":["a > 0","b > 0","a/b = 3/10"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"$a/b$ is the odds. The mean is $a/(a+b)$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Write $s = a + b$ for the prior''s strength. The mean then fixes $a = 0.3 s$.","The posterior mean is $(a + 10)/(s + 10)$. Find how large $s$ must be, and take any larger value."],"solution":"With strength $s = a + b$, the mean fixes $a = 0.3 s$. After 10 successes you need\n\n$$\\frac{0.3 s + 10}{s + 10} \\le 0.4, \\quad \\text{so} \\quad\ns \\ge \\frac{10 \\times 0.6}{0.1} = 60$$\n\nAny such $s$ will do. For example, $s = 80$ gives $a = 24$ and $b = 56$. The mean says\nwhere a prior sits, and the strength says how many observations it takes to move it.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'6328942fc35327165b0e8a77e3e6a551c785aa2d45bf7f1258960d8f3b691511','{"version":1,"title":"Change your mind","item":{"prompt":"How often does a basketball player sink a free throw? You expect about **6 in 10**, and you trust that as much as if you had watched\n10 throws. The curve shows this belief. You are 90% sure that the true rate lies along the level line.\n\nNow you watch 10 throws, and **2 of the 10** succeed.\n\nDraw the range that you should now be 90% sure of. A guess is fine.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":0.229721,"high":0.581936,"axis":"x","features":[{"measure":"centre","within":0.05,"weight":2.0,"feedback":""},{"measure":"width","factor":1.4,"weight":1.0,"feedback":""}],"start":[0.344941,0.83125],"axes":{"x":[0.0,1.0,false],"y":[0.0,7.5,false]},"mistakes":[{"name":"ignores-prior","value":[0.0238927,0.376107],"feedback":"That trusts only the new throws. What you believed before still counts, as much as 10 more.","may_coincide":false},{"name":"ignores-data","value":[0.344941,0.83125],"feedback":"That keeps your old belief, but the 10 new throws count too.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Pool the 10 imagined throws with the 10 real ones. What share of them all succeeded?","You know more than you did. Should the range be wider than before, or narrower?"],"solution":"Treat your old belief as 6 successes in 10 throws, and add what you saw. Your new estimate is\n\n$$\\frac{6 + 2}{10 + 10} = 0.4$$\n\nIt rests on 20 throws instead of 10, so the range narrows. It was 0.34 to 0.83, and is\nnow 0.23 to 0.58.\n\nThe belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the\nother is a Bayesian update.","figure":{"title":"Which success rates are believable?","x_label":"True success rate","y_label":"How believable","description":"Your belief is a hump, with its middle 90% from 0.34 to 0.83. What you saw is at 0.2.","x_range":[0.0,1.0],"y_range":[0.0,7.5],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Belief before","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,4.89031e-08,1.51795e-06,1.11777e-05,4.56609e-05,0.000135037,0.000325515,0.000681349,0.00128601,0.00224268,0.00367416,0.00572221,0.00854643,0.0123227,0.0172411,0.0235041,0.0313234,0.0409175,0.0525091,0.0663214,0.0825754,0.101487,0.123262,0.148096,0.176168,0.207642,0.242657,0.281331,0.323756,0.369995,0.420079,0.474009,0.53175,0.593232,0.65835,0.726961,0.798883,0.873898,0.951752,1.03215,1.11477,1.19924,1.28517,1.37214,1.45968,1.54732,1.63456,1.72087,1.8057,1.88852,1.96875,2.04583,2.1192,2.18828,2.25254,2.31143,2.36444,2.41107,2.45086,2.48337,2.50823,2.52507,2.53361,2.5336,2.52486,2.50727,2.48077,2.44538,2.40118,2.34834,2.2871,2.21777,2.14076,2.05654,1.96566,1.86877,1.76658,1.65985,1.54943,1.43623,1.32121,1.20536,1.08973,0.975366,0.86335,0.754743,0.650589,0.551896,0.459608,0.374592,0.297607,0.229279,0.170075,0.120265,0.0798957,0.0487482,0.0263007,0.0116857,0.00364461,0.000479299,0.0],"faint":false},{"mark":"line","label":"Belief before","x":[0.344941,0.83125],"y":[0.691827,0.691827],"faint":false},{"mark":"rule","label":"What you saw","x":0.2,"y":null}]},"reveal":{"outcome":"You expected 0.6 and saw 0.2. Your new belief lands halfway between the two. It is also narrower, because you know more.","illustration":"beta-update-more-tries","settings":{"tries":10,"fraction":0.2,"a":6,"b":4},"before":{"pairs":[["tries",0]]},"marks":[{"mark":"line","label":"Belief after","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,5.41372e-09,6.19734e-07,9.45902e-06,6.32284e-05,0.000268694,0.000856986,0.00224134,0.00506762,0.0102485,0.0189747,0.0327,0.053099,0.0820018,0.121307,0.172884,0.238463,0.319529,0.417223,0.532254,0.664826,0.814594,0.980636,1.16145,1.35499,1.5587,1.76958,1.98429,2.19924,2.41066,2.61478,2.80789,2.98646,3.14723,3.28734,3.40433,3.49628,3.56177,3.6,3.61068,3.59412,3.55114,3.48306,3.39165,3.27903,3.14764,3.00016,2.83941,2.66829,2.48973,2.30658,2.12157,1.93725,1.75597,1.5798,1.41054,1.24969,1.09846,0.957738,0.828123,0.709949,0.603292,0.508007,0.423751,0.350022,0.286187,0.231518,0.185219,0.146461,0.114401,0.0882122,0.0670957,0.0503007,0.0371338,0.0269673,0.0192432,0.013475,0.00924591,0.00620612,0.00406734,0.00259698,0.00161136,0.00096873,0.000562332,0.000313894,0.000167666,8.51934e-05,4.08809e-05,1.83603e-05,7.63059e-06,2.89205e-06,9.80541e-07,2.89743e-07,7.19395e-08,1.42255e-08,2.06179e-09,1.90575e-10,8.65455e-12,1.07503e-13,5.63579e-17,0.0],"faint":false},{"mark":"line","label":"Belief after","x":[0.229721,0.581936],"y":[0.931769,0.931769],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(7,'0e9c83e4f47fc90ab420176d7b899696ac60a8fb8858ae9c4fdfbd00c6fe940a','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(2, 1)$. You will observe 13 answers.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(2 + S)/16","variables":{"S":["0","13"]},"mistakes":[{"name":"ignores-prior","value":"S/13","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(1 + S)/14","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $13 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(2 + S,\\; 14 - S)$. Its counts always add up to 16, so\n\n$$\\text{mean} = \\frac{2 + S}{16}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(8,'b3734ecd775076ead6a31cbee21acd9b2ac32b747011bb5dcf524e2b469a90ac','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a model''s replies are valid JSON. Each request succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(8, 6)$. Of 10 requests, 9 succeed.\n\nWhat is the probability that the next request succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"17/24","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"9/10","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"4/7","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"8/11","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"17/33","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 9, to the first count and the failures, 1, to the second: the posterior is\n$\\mathrm{Beta}(17, 7)$. The chance of a success is its mean:\n\n$$\\frac{8 + 9}{8 + 6 + 10} \\approx 0.7083$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'79840cebec6048f308db3362734e57af4e5da1c5a58950391143907d2c94112b','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(4, 4)$. Of 20 runs, 17 succeed.\n\nA colleague has the same data, but both of their prior counts are 5 times yours:\n$\\mathrm{Beta}(20, 20)$. On moving from your prior to theirs, what happens to the probability\nthat the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It falls","options":["It rises","It falls","It stays the same"],"shuffle":true,"mistakes":[{"name":"prior-pulls-up","value":"It rises","feedback":"A stronger prior pulls the estimate toward its own mean, which here is below the data''s fraction.","may_coincide":false},{"name":"ignores-prior-strength","value":"It stays the same","feedback":"The prior''s mean is the same, but it now counts for more trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{1}{2}$, is below the data''s fraction, $\\frac{17}{20}$.\n\n$$\\text{yours} = \\frac{4 + 17}{4 + 4 + 20} = 0.75$$\n\n$$\\text{theirs} = \\frac{20 + 17}{20 + 20 + 20} \\approx 0.6167$$","figure":null,"reveal":{"outcome":"It falls. The prior mean, $\\frac{1}{2}$, is below the data''s fraction, $\\frac{17}{20}$.","illustration":"beta-update-stronger","settings":{"factor":5,"a":4,"b":4,"n":20,"s":17}}}}');
INSERT INTO "snapshots" VALUES(10,'0fcb64c69fd1001c58dd3f064529e6bf53a6d98a72cc9f8625d5cb33ed41d74c','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two code models are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(2, 4)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $4$ | $4$ |\n| Old | $35$ | $31$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"3/5","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/3","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"33/41","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"31/35","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/3","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"11","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"10","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{2 + 4}{2 + 4 + 4} = 0.6$$\n\n$$\\text{old} = \\frac{2 + 31}{2 + 4 + 35} \\approx 0.8049$$\n\nThe new model has never failed, but 4 tests are too few to move it far from the prior: $0.6$\nis below $0.805$. After $m$ more passes, it is ahead if\n\n$$\\frac{6 + m}{10 + m} > 0.8049$$\n\nThe two sides are equal at $m = 10.5$, so it takes 11 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'edc87f20c7a361953282c58d6cfbcbc6db3abcf229e7a391a76a59500efdbf25','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts the mark that an essay will earn. To calibrate it, you record its absolute residuals on 5 held-out essays, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.25$. The residuals are $1.4$, $0.1$, $0.2$, $0.5$, $0.6$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $8$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"33/5","high":"47/5","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["37/5","43/5"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["73/10","87/10"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["37/5","43/5"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 6 places among the 5 known ones, so rank $k$ covers it with probability $k / 6$. That must reach $0.75$, so round up:\n\n$$k = \\lceil 6 \\times 0.75 \\rceil = \\lceil 4.5 \\rceil = 5$$\n\nIn order, the residuals are $0.1$, $0.2$, $0.5$, $0.6$, $1.4$. Rank 5 is $1.4$, so the interval is\n\n$$8 \\pm 1.4 = [6.6,\\; 9.4]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'0f1ec4a2473e4391b3b1531fe433e1b270e8f85ef7d4f41ec2dde4c8b06ceea2','{"version":1,"title":"The steps of a split conformal interval","item":{"prompt":"You have 580 labelled cases, and want an interval for the yield of a field that covers a new\ncase with probability at least 80%, whatever the model.\n\nWhich steps give a split conformal interval, and in what order?","parts":[{"name":"answer","prompt":"","answer":{"kind":"ordering","steps":[["Split the cases at random: 500 for training and 80 for calibration"],["Fit the model to the training cases"],["Find the absolute error on each calibration case"],["Let $q$ be the error of rank 65, counting from the smallest"],["For a new case, report the prediction $\\pm\\, q$"]],"distractors":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 64, counting from the smallest"],"_shown":["Fit the model to all the cases","Let $q$ be the error of rank 64, counting from the smallest","Find the absolute error on each calibration case","Find the absolute error on each training case","For a new case, report the prediction $\\pm\\, q$","Let $q$ be the error of rank 65, counting from the smallest","Split the cases at random: 500 for training and 80 for calibration","Fit the model to the training cases"],"mistakes":[{"name":"calibrates-on-training","value":["Find the absolute error on each training case"],"feedback":"The model has seen those cases, so their errors are too small.","may_coincide":false},{"name":"omits-the-new-case","value":["Let $q$ be the error of rank 64, counting from the smallest"],"feedback":"The new case is ranked too, so the rank comes from $n + 1$.","may_coincide":false},{"name":"fits-on-calibration","value":["Fit the model to all the cases"],"feedback":"Calibration cases must be as unseen by the model as a new case is.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The guarantee needs the model to treat the calibration cases just as it treats a new one.","With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up."],"solution":"Split first, and fit to the training cases alone. The 80 calibration errors and a new case''s error are then\nexchangeable, so the new one is equally likely to have any of the 81 ranks. Errors on cases that the\nmodel was fitted to would be too small.\n\nThe rank is $\\lceil 81 \\times 0.8 \\rceil = 65$, which covers with probability\n$65/81 \\approx 0.8025$. Rank 64 would cover with probability\n$64/81 \\approx 0.7901$, which is too little.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'e44426288bda46c75f15d0cbd55002ad8eccc9e27603e6d0f915ac0b37ba32d4','{"version":1,"title":"Which models have evidence in closed form?","item":{"prompt":"You want each model''s evidence, the likelihood averaged over the prior, with no grid and no sampling. Each\nline gives a prior and how the data arise. Wherever noise is normal, its variance is known.\n\nWhich of these are conjugate pairs, and so have their evidence in closed form for any data?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A Gamma prior on a failure rate, with exponential waiting times","A Beta prior on a pass rate, with the number of tries until the first pass"],"options":["A Gamma prior on a failure rate, with exponential waiting times","A normal prior on a deep tanh decoder''s input, with normal noise on its output","A normal prior on the log odds of a pass, with a binomial count of passes","A Beta prior on a pass rate, with the number of tries until the first pass","A normal prior on the log of a Poisson mean, with counts of failures"],"shuffle":true,"mistakes":[{"name":"normal-is-always-conjugate","value":"A normal prior on the log of a Poisson mean, with counts of failures","feedback":"A normal prior on the log of a Poisson mean, with counts of failures: not conjugate. The likelihood has the shape of a Gamma in the mean, not of a normal in its log.","may_coincide":false},{"name":"normal-is-always-conjugate","value":"A normal prior on the log odds of a pass, with a binomial count of passes","feedback":"A normal prior on the log odds of a pass, with a binomial count of passes: not conjugate. The likelihood has the shape of a Beta in the rate, not of a normal in the log odds.","may_coincide":false},{"name":"normal-is-always-conjugate","value":"A normal prior on a deep tanh decoder''s input, with normal noise on its output","feedback":"A normal prior on a deep tanh decoder''s input, with normal noise on its output: not conjugate. The output is not linear in the unknown input.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A Beta prior on a pass rate, with the number of tries until the first pass","feedback":"A Beta prior on a pass rate, with the number of tries until the first pass: conjugate too. The posterior is a Beta.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A Gamma prior on a failure rate, with exponential waiting times","feedback":"A Gamma prior on a failure rate, with exponential waiting times: conjugate too. The posterior is a Gamma.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Read the likelihood as a function of the unknown. Does it have the same form as the prior?","A normal prior stays normal when the noise is normal and the prediction is linear in the unknowns."],"solution":"When prior times likelihood stays in the prior''s family, the area under it is known: that area is the evidence.\n\n- A Beta prior on a pass rate, with the number of tries until the first pass: **yes**. The posterior is a Beta.\n- A Gamma prior on a failure rate, with exponential waiting times: **yes**. The posterior is a Gamma.\n- A normal prior on the log of a Poisson mean, with counts of failures: **no**. The likelihood has the shape of a Gamma in the mean, not of a normal in its log.\n- A normal prior on the log odds of a pass, with a binomial count of passes: **no**. The likelihood has the shape of a Beta in the rate, not of a normal in the log odds.\n- A normal prior on a deep tanh decoder''s input, with normal noise on its output: **no**. The output is not linear in the unknown input.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'c311419e4aae39f15b3348acb7ff414775b6a84a7eb71aee81edc1f369d102f2','{"version":1,"title":"The posterior of a normal mean","item":{"prompt":"Your prior for the true effect of fine-tuning on a model''s score is normal, with mean $-1$ and variance 1. Each evaluation measures that effect with independent normal noise of variance 4. You run 6 evaluations, and they average $4$.\n\nGive the mean and the variance, in that order, of your posterior for the true effect.","parts":[{"name":"answer","prompt":"","answer":{"kind":"vector","keys":["2","2/5"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-sample-size","value":["0","4/5"],"feedback":"That is the update for one evaluation. An average of several is more precise.","may_coincide":false},{"name":"ignores-prior","value":["4","2/3"],"feedback":"That uses the evaluations alone. The prior adds its own precision, and pulls on the mean.","may_coincide":false},{"name":"swaps-weights","value":["1","2/5"],"feedback":"The variance is right. In the mean, the more precise source gets the larger weight.","may_coincide":false},{"name":"precision-for-variance","value":["2","5/2"],"feedback":"The mean is right. The second number is the precision, 1 over the variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Work with precisions, each 1 over a variance. Every evaluation adds its own to the prior''s.","The posterior mean weights the prior mean and the average by their shares of the total precision."],"solution":"A precision is 1 over a variance. The prior''s is $1$, and the data''s is the number of evaluations over the noise variance, $\\frac{3}{2}$. Precisions add:\n\n$$\\text{variance} = \\left(1 + \\frac{3}{2}\\right)^{-1} = 0.4$$\n\nThe posterior mean weights the prior mean and the data by their shares of the total precision:\n\n$$\\frac{2}{5} \\times (-1) + \\frac{3}{5} \\times 4 = 2$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'ea7742098bf2930f14889f1ff3a4d4adc95a0dcfdcd4000e36f51b61b1db907f','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process describes a reward against a sampling setting. Before any data, its grey band of two standard\ndeviations reaches 2 either side of 0. Its length-scale is 1: the curve''s values\nstay alike over about that distance. You then make four observations, each with noise of standard\ndeviation 0.15.\n\nThe line is the new mean. How wide is the band round it now? Draw it at the three places.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[2.0,3.5,9.0],"around":[1.13066,0.799036,2.38495e-08],"y":[0.867062,0.286196,2.0],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | Setting | Reach |\n| --- | --- | --- |\n| In the gap | $2$ | $0.87$ |\n| At an observation | $3.5$ | $0.29$ |\n| Far away | $9$ | $2.00$ |\n\n\nAt an observation that is a little under twice the noise. In the gap, the observations on both sides still\nhelp. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 0.5, 1, 3, 3.5.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[0.688359,0.798532,0.903521,0.997909,1.077,1.13747,1.17784,1.19868,1.20247,1.19312,1.17522,1.15323,1.13066,1.10946,1.0898,1.07017,1.04781,1.01941,0.981849,0.932916,0.871746,0.799036,0.716939,0.628713,0.538227,0.449411,0.365776,0.29006,0.22404,0.168515,0.123414,0.0879973,0.0610845,0.0412803,0.0271585,0.0173951,0.0108472,0.00658564,0.00389298,0.00224075,0.00125589,0.000685451,0.00036433,0.000188594,9.50822e-05,4.66905e-05,2.23325e-05,1.04051e-05,4.72247e-06,2.08799e-06,8.99367e-07,3.77404e-07,1.54294e-07,6.1457e-08,2.38495e-08,9.01733e-09,3.32174e-09,1.19218e-09,4.16871e-10,1.42016e-10,4.71345e-11],"faint":false},{"mark":"points","label":"Observations","x":[0.5,1.0,3.0,3.5],"y":[1.0,1.2,1.0,0.8],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1,"noise_sd":0.15,"x":[0.5,1.0,3.0,3.5],"y":[1.0,1.2,1.0,0.8]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-0.0712504,0.239869,0.508524,0.711713,0.839647,0.898844,0.892129,0.819748,0.697572,0.553423,0.417183,0.314672,0.263595,0.270895,0.331762,0.430473,0.542906,0.640469,0.696137,0.694289,0.634391,0.51284,0.321942,0.0700493,-0.221383,-0.527916,-0.827064,-1.10086,-1.33724,-1.5304,-1.68011,-1.79033,-1.86754,-1.91913,-1.95209,-1.97235,-1.98437,-1.99131,-1.99523,-1.99742,-1.99862,-1.99927,-1.99962,-1.99981,-1.9999,-1.99995,-1.99998,-1.99999,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[1.44797,1.3572,1.29852,1.28411,1.31436,1.3761,1.46356,1.57762,1.70738,1.83282,1.93326,1.9918,1.99772,1.94802,1.84784,1.70987,1.55271,1.39834,1.26756,1.17154,1.1091,1.08523,1.11194,1.18738,1.29784,1.42674,1.55862,1.68097,1.78532,1.86743,1.92694,1.96632,1.98971,2.00169,2.00641,2.00714,2.00606,2.00448,2.00302,2.0019,2.00113,2.00064,2.00035,2.00018,2.00009,2.00005,2.00002,2.00001,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]}]}}}');
INSERT INTO "snapshots" VALUES(16,'894f2d83e0f7526368f09f97c646d2c916eae1cdcd2e6a847ba7257b0780e4fe','{"version":1,"title":"Sketch the held-out error","item":{"prompt":"A linear model predicts a reply''s rating from 32 features, and is fitted to only 40 simulated\nexamples. A ridge penalty $\\lambda$ shrinks its weights toward 0. The figure shows its error on the examples\nthat it was fitted to.\n\nNow leave each example out in turn, and predict it from the rest. Sketch that **held-out error** across\nthe whole figure. Its shape counts, and where it is lowest, but not its exact height.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"given":0,"y":[6.60064,5.85843,5.03052,4.23944,3.56494,3.06614,2.88746,3.20926,4.07745,5.26367,6.36325,7.12728,7.56578,7.79163,7.90176,7.95407,7.97861,7.99005,7.99538,7.99786,7.999,7.99954,7.99979,7.9999,7.99995,7.99998,7.99999,8.0,8.0,8.0,8.0],"features":[{"measure":"height","above":[[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],[0.791228,0.792604,0.797735,0.813923,0.855581,0.948093,1.15002,1.60042,2.51062,3.93598,5.36325,6.12728,6.56578,6.79163,6.90176,6.95407,6.97861,6.99005,6.99538,6.99786,6.999,6.99954,6.99979,6.9999,6.99995,6.99998,6.99999,7.0,7.0,7.0,7.0]],"weight":1.0,"feedback":"Unseen examples are harder than fitted ones."},{"measure":"shape","weight":1.0,"feedback":""},{"measure":"dip","factor":10.0,"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0001,1000000.0,true],"y":[0.0,12.0,false]},"mistakes":[{"name":"held-out-follows-training","value":[1.79123,1.7926,1.79774,1.81392,1.85558,1.94809,2.15002,2.60042,3.51062,4.93598,6.52686,7.8125,8.62806,9.07305,9.29666,9.40447,9.45541,9.47925,9.49036,9.49552,9.49792,9.49903,9.49955,9.49979,9.4999,9.49996,9.49998,9.49999,9.5,9.5,9.5],"feedback":"With almost no penalty the model fits the noise. That lowers the training error, but it raises the held-out error.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With almost no penalty, 32 weights can fit the noise in 40 examples. Does that help?","The best penalty gives up a little of the fit to the training examples, but not much."],"solution":"With a tiny penalty the model **overfits**: it follows the noise, and predicts new examples badly. With a\nhuge one it **underfits**: it predicts 0 for everything, and the two errors meet. The best penalty lies\nbetween, about where the training error starts to climb.\n\n\n| Penalty | Training error | Held-out error |\n| --- | --- | --- |\n| $0.0001$ | $0.3$ | $6.6$ |\n| $0.01$ | $0.7$ | $2.9$ |\n| $1000000$ | $8.0$ | $8.0$ |","figure":{"title":"Error against the penalty","x_label":"Penalty \u03bb","y_label":"Mean squared error","description":"Training error is level at 0.3, starts to climb near \u03bb = 0.01, is halfway up near 0.22, and ends at 8.0.","x_range":[0.0001,1000000.0],"y_range":[0.0,12.0],"log_x":true,"log_y":false,"marks":[{"mark":"line","label":"Training error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[0.291228,0.292604,0.297735,0.313923,0.355581,0.448093,0.650018,1.10042,2.01062,3.43598,5.02686,6.3125,7.12806,7.57305,7.79666,7.90447,7.95541,7.97925,7.99036,7.99552,7.99792,7.99903,7.99955,7.99979,7.9999,7.99996,7.99998,7.99999,8.0,8.0,8.0],"faint":false}]},"reveal":{"outcome":"The held-out error falls and then rises. It is lowest near $\\lambda = 0.01$, which the training error would never choose.","illustration":null,"settings":{},"marks":[{"mark":"line","label":"Held-out error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[6.60064,5.85843,5.03052,4.23944,3.56494,3.06614,2.88746,3.20926,4.07745,5.26367,6.36325,7.12728,7.56578,7.79163,7.90176,7.95407,7.97861,7.99005,7.99538,7.99786,7.999,7.99954,7.99979,7.9999,7.99995,7.99998,7.99999,8.0,8.0,8.0,8.0],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(17,'91736db91eb3bf2b74ce30562db2f9bd2a4a0eb9f29f0f865d95130083bebb2a','{"version":1,"title":"The posterior covariance of an intercept and a slope","item":{"prompt":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point. The model is $y = a + bx$ plus normal noise of variance 0.5. Before any\ndata, $a$ and $b$ are independent and normal, each with mean 0 and variance 2.\n\nOne $y$ is then observed at each of $x = -1$, $3$ and $4$. Take the coefficients in the\norder $(a, b)$.","parts":[{"name":"precision","prompt":"What is their posterior precision matrix?","answer":{"kind":"matrix","rows":[["13/2","12"],["12","105/2"]],"by_entry":true,"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":[["6","12"],["12","52"]],"feedback":"The prior adds its precision too.","may_coincide":false},{"name":"variance-for-precision","value":[["8","12"],["12","54"]],"feedback":"The diagonal gains the prior''s precision, which is 1 over its variance.","may_coincide":false},{"name":"ignores-noise","value":[["7/2","6"],["6","53/2"]],"feedback":"Noisier data add less precision.","may_coincide":false}]},"weight":"1","carried":null},{"name":"covariance","prompt":"What is their posterior covariance matrix?","answer":{"kind":"matrix","rows":[["70/263","-16/263"],["-16/263","26/789"]],"by_entry":false,"rtol":"1/100","atol":"0","mistakes":[{"name":"inverts-each-entry","value":[["2/13","1/12"],["1/12","2/105"]],"feedback":"A matrix is not inverted entry by entry.","may_coincide":false},{"name":"keeps-off-diagonal-sign","value":[["70/263","16/263"],["16/263","26/789"]],"feedback":"In the inverse of a $2 \\times 2$ matrix, the entries off the diagonal change sign.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Precisions add. The data''s is $X^\\top X / \\sigma^2$, where each row of $X$ is $(1, x)$.","The prior''s precision is diagonal. The covariance is the inverse of the sum."],"solution":"Each row of $X$ is $(1, x)$, so $X^\\top X$ holds $n$, $\\sum x$ and $\\sum x^2$. The precision is the data''s\nplus the prior''s:\n\n$$\\frac{1}{0.5} \\begin{pmatrix}3 & 6 \\\\ 6 & 26\\end{pmatrix} + \\frac{1}{2} I = \\begin{pmatrix}6.5 & 12 \\\\ 12 & 52.5\\end{pmatrix}$$\n\nIts determinant is $\\frac{789}{4}$, and its inverse is the covariance:\n\n$$\\frac{4}{789} \\begin{pmatrix}52.5 & -12 \\\\ -12 & 6.5\\end{pmatrix} \\approx \\begin{pmatrix}0.2662 & -0.06084 \\\\ -0.06084 & 0.03295\\end{pmatrix}$$\n\nNo $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of\nthe $x$ values is above 0, so a steeper line needs a\nlower intercept, and the covariance of $a$ and $b$ is\nnegative.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'a3adc89f2f40fda2361750da193541dc2e74705516152da83fdba8cb4625b43d','{"version":1,"title":"Which prior drew these curves?","item":{"prompt":"Before fitting $f(x) = b_0 + b_1 x + b_2 x^2 + b_3 x^3$, you look at what your prior expects. It makes the coefficients\nindependent and normal, each with mean 0 and variance $\\tau^2$.\n\nThe figure shows three sets of simulated curves. In some order, they come from $\\tau^2 = 0.04$,\n$0.36$ and $3.24$. Which set comes from $\\tau^2 = 3.24$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"Set C","options":["Set A","Set B","Set C"],"shuffle":false,"mistakes":[{"name":"prior-variance-for-penalty","value":"Set B","feedback":"Set B has the narrowest spread, so it comes from the smallest variance.","may_coincide":false},{"name":"misjudges-spread","value":"Set A","feedback":"Set A has the middle spread, so it comes from the middle variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["What does multiplying every coefficient by 3 do to a curve?","At $x = 0$ a curve''s height is $b_0$, whose standard deviation is $\\tau$. Compare the sets there."],"solution":"A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At\n$x = 0$ the height is $b_0$, so for $\\tau^2 = 3.24$ the curves should be spread about 0\nwith a standard deviation of $\\tau = 1.8$. That is Set C.\n\nFrom the narrowest to the widest, the sets are Set B ($\\tau^2 = 0.04$), Set A ($0.36$) and\nSet C ($3.24$).","figure":{"title":"Curves from three priors","x_label":"x","y_label":"f(x)","description":"Set A runs between -2.04 and 2.64. Set B runs between -0.52 and 0.88. Set C runs between -6.12 and 6.12.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Set A","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[2.64,2.20242,1.82256,1.49574,1.21728,0.9825,0.78672,0.62526,0.49344,0.38658,0.3,0.22902,0.16896,0.11514,0.06288,0.0075,-0.05568,-0.13134,-0.22416,-0.33882,-0.48,null,-1.2,-1.0317,-0.8856,-0.7599,-0.6528,-0.5625,-0.4872,-0.4251,-0.3744,-0.3333,-0.3,-0.2727,-0.2496,-0.2289,-0.2088,-0.1875,-0.1632,-0.1341,-0.0984,-0.0543,0.0,null,-2.04,-1.8951,-1.7496,-1.6053,-1.464,-1.3275,-1.1976,-1.0761,-0.9648,-0.8655,-0.78,-0.7101,-0.6576,-0.6243,-0.612,-0.6225,-0.6576,-0.7191,-0.8088,-0.9285,-1.08,null,0.6,0.72438,0.81264,0.86946,0.89952,0.9075,0.89808,0.87594,0.84576,0.81222,0.78,0.75378,0.73824,0.73806,0.75792,0.8025,0.87648,0.98454,1.13136,1.32162,1.56,null],"faint":false},{"mark":"line","label":"Set B","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[1.44329e-17,-0.06346,-0.11088,-0.14382,-0.16384,-0.1725,-0.17136,-0.16198,-0.14592,-0.12474,-0.1,-0.07326,-0.04608,-0.02002,0.00336,0.0225,0.03584,0.04182,0.03888,0.02546,-1.44329e-17,null,-0.36,-0.3239,-0.2952,-0.2733,-0.2576,-0.2475,-0.2424,-0.2417,-0.2448,-0.2511,-0.26,-0.2709,-0.2832,-0.2963,-0.3096,-0.3225,-0.3344,-0.3447,-0.3528,-0.3581,-0.36,null,0.88,0.7775,0.6856,0.6037,0.5312,0.4675,0.412,0.3641,0.3232,0.2887,0.26,0.2365,0.2176,0.2027,0.1912,0.1825,0.176,0.1711,0.1672,0.1637,0.16,null,-0.52,-0.39014,-0.27952,-0.18658,-0.10976,-0.0475,0.00176,0.03958,0.06752,0.08714,0.1,0.10766,0.11168,0.11362,0.11504,0.1175,0.12256,0.13178,0.14672,0.16894,0.2,null],"faint":false},{"mark":"line","label":"Set C","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[3.24,3.0789,2.8872,2.6703,2.4336,2.1825,1.9224,1.6587,1.3968,1.1421,0.9,0.6759,0.4752,0.3033,0.1656,0.0675,0.0144,0.0117,0.0648,0.1791,0.36,null,-3.24,-3.33954,-3.35952,-3.31398,-3.21696,-3.0825,-2.92464,-2.75742,-2.59488,-2.45106,-2.34,-2.27574,-2.27232,-2.34378,-2.50416,-2.7675,-3.14784,-3.65922,-4.31568,-5.13126,-6.12,null,-3.24,-3.0789,-2.8872,-2.6703,-2.4336,-2.1825,-1.9224,-1.6587,-1.3968,-1.1421,-0.9,-0.6759,-0.4752,-0.3033,-0.1656,-0.0675,-0.0144,-0.0117,-0.0648,-0.1791,-0.36,null,3.24,3.33954,3.35952,3.31398,3.21696,3.0825,2.92464,2.75742,2.59488,2.45106,2.34,2.27574,2.27232,2.34378,2.50416,2.7675,3.14784,3.65922,4.31568,5.13126,6.12,null],"faint":false}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'6e8b8ade5bf8a06f71067c3bf01143367d4e4b028182cd30df1d87ecb475a657','{"version":1,"title":"Mark the next trial","item":{"prompt":"You are tuning the data mix for a fine-tuning run to maximize its gain on a benchmark. The figure shows your trials so far. The line is the result that a Gaussian process\nexpects at each setting, and the band reaches one standard deviation (sd) either side.\n\nThe upper confidence bound rule tries next the setting with the highest score. With $\\beta = 9$, the\nscore is the mean plus $\\sqrt{\\beta} = 3$ standard deviations. Mark the setting that it tries.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":6.4,"among":[],"axis":"x","features":[{"measure":"score","share":0.9,"of":[[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],[-0.0699977,0.173472,0.432496,0.674098,0.892282,1.08177,1.23793,1.35684,1.43548,1.47175,1.46459,1.414,1.32106,1.18789,1.01764,0.814441,0.583255,0.329822,0.0605443,-0.217396,-0.469956,-0.232921,0.0262326,0.273501,0.501786,0.704856,0.877286,1.01461,1.1135,1.17187,1.18901,1.16567,1.10404,1.00775,0.881773,0.732282,0.566444,0.392184,0.217934,0.0526947,-0.0699664,0.118847,0.305987,0.459044,0.571963,0.640685,0.662912,0.638139,0.56767,0.454904,0.329945,0.524679,0.759643,1.00194,1.24386,1.47856,1.69997,1.90286,2.08299,2.23708,2.36285,2.45887,2.52446,2.5596,2.56473,2.54072,2.48875,2.41032,2.30726,2.18183,2.03675,1.87533,1.70151,1.51987,1.33564,1.15452,0.982545,0.825844,0.690374,0.582015,0.530069,0.763846,0.990005,1.17663,1.31812,1.41135,1.45548,1.45201,1.40481,1.32055,1.22978,1.29326,1.35077,1.37226,1.35152,1.28511,1.17185,1.01287,0.811438,0.573222,0.330091]],"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0,10.0,false],"y":[-2.0,4.5,false]},"mistakes":[{"name":"takes-best-mean","value":8.9,"feedback":"The mean is high there, but the band is narrow, so the bonus for exploring is small.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A setting can score well by being promising, by being unknown, or by some of each.","Picture the band 3 times as wide. Where is its upper edge highest?"],"solution":"The score is the upper edge of a band 3 times as wide as the one shown. Here is its highest point,\nand then the setting with the highest mean.\n\n\n| Setting | Mean | Sd | Score |\n| --- | --- | --- | --- |\n| $6.4$ | $0.05$ | $0.84$ | $2.56$ |\n| $8.9$ | $1.20$ | $0.04$ | $1.32$ |","figure":{"title":"What the trials so far suggest","x_label":"Setting x","y_label":"Result","description":"The mean and its standard deviation at each x. 0: -0.1 \u00b1 0.0; 0.5: -0.2 \u00b1 0.4; 1: -0.3 \u00b1 0.6; 1.5: -0.4 \u00b1 0.4; 2: -0.5 \u00b1 0.0; 2.5: -0.5 \u00b1 0.4; 3: -0.4 \u00b1 0.5; 3.5: -0.3 \u00b1 0.3; 4: -0.1 \u00b1 0.0; 4.5: 0.1 \u00b1 0.2; 5: 0.3 \u00b1 0.0; 5.5: 0.3 \u00b1 0.4; 6: 0.2 \u00b1 0.7; 6.5: 0.0 \u00b1 0.8; 7: -0.1 \u00b1 0.7; 7.5: 0.1 \u00b1 0.4; 8: 0.5 \u00b1 0.0; 8.5: 1.0 \u00b1 0.1; 9: 1.2 \u00b1 0.0; 9.5: 0.9 \u00b1 0.1; 10: 0.3 \u00b1 0.0.","x_range":[0.0,10.0],"y_range":[-2.0,4.5],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"low":[-0.109996,-0.208525,-0.314346,-0.416586,-0.513313,-0.602765,-0.683312,-0.753482,-0.811989,-0.857771,-0.890009,-0.908155,-0.911956,-0.901465,-0.877061,-0.839453,-0.78968,-0.729105,-0.65941,-0.582649,-0.509954,-0.595976,-0.684921,-0.765589,-0.835828,-0.893828,-0.938064,-0.967318,-0.9807,-0.977677,-0.95809,-0.922174,-0.870572,-0.80434,-0.724951,-0.634279,-0.534576,-0.428431,-0.318729,-0.208704,-0.109963,-0.112749,-0.113484,-0.102342,-0.0784272,-0.0416103,0.00760017,0.0681058,0.138267,0.215865,0.289948,0.249171,0.18621,0.111795,0.0285157,-0.0610938,-0.154523,-0.249348,-0.343289,-0.434247,-0.520312,-0.599754,-0.670996,-0.732579,-0.783121,-0.821284,-0.845763,-0.855288,-0.848655,-0.824786,-0.782805,-0.722134,-0.642601,-0.544537,-0.428864,-0.297168,-0.151727,0.00448735,0.16784,0.333988,0.490072,0.555919,0.625044,0.703448,0.78818,0.875503,0.96119,1.04074,1.10958,1.1631,1.18978,1.1358,1.0555,0.960892,0.857072,0.749028,0.641618,0.539346,0.446142,0.365059,0.290095],"high":[-0.0899966,-0.0175266,0.0590747,0.128756,0.189485,0.239505,0.277308,0.30168,0.311745,0.30699,0.287292,0.252925,0.204551,0.14321,0.0702909,-0.0125061,-0.103213,-0.199642,-0.299433,-0.400023,-0.489955,-0.414449,-0.329344,-0.246044,-0.167021,-0.0944865,-0.030389,0.0236485,0.0663999,0.0970942,0.115459,0.121746,0.116732,0.101704,0.0784107,0.0490012,0.015934,-0.0181234,-0.0503974,-0.0780047,-0.0899648,0.00304873,0.0962513,0.178351,0.246768,0.299537,0.335256,0.353122,0.352969,0.335385,0.309946,0.386925,0.472927,0.556869,0.636187,0.708733,0.772722,0.826755,0.869848,0.901418,0.921271,0.929557,0.926733,0.913509,0.890805,0.859718,0.821493,0.777514,0.729304,0.678523,0.626974,0.576599,0.529453,0.487668,0.453387,0.428675,0.415409,0.415166,0.429107,0.458001,0.510071,0.659882,0.807525,0.940039,1.05315,1.14343,1.20834,1.24638,1.2572,1.24183,1.20978,1.21453,1.20313,1.16658,1.1043,1.01707,0.906735,0.776107,0.62879,0.46914,0.310093]},{"mark":"line","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[-0.0999961,-0.113026,-0.127636,-0.143915,-0.161914,-0.18163,-0.203002,-0.225901,-0.250122,-0.275391,-0.301358,-0.327615,-0.353702,-0.379128,-0.403385,-0.42598,-0.446446,-0.464374,-0.479422,-0.491336,-0.499955,-0.505213,-0.507133,-0.505816,-0.501425,-0.494157,-0.484227,-0.471835,-0.45715,-0.440291,-0.421316,-0.400214,-0.37692,-0.351318,-0.32327,-0.292639,-0.259321,-0.223277,-0.184563,-0.143354,-0.0999639,-0.0548504,-0.00861634,0.0380044,0.0841703,0.128963,0.171428,0.210614,0.245618,0.275625,0.299947,0.318048,0.329568,0.334332,0.332351,0.32382,0.3091,0.288704,0.263279,0.233585,0.200479,0.164902,0.127869,0.0904648,0.0538422,0.0192168,-0.0121353,-0.0388867,-0.0596754,-0.0731314,-0.0779151,-0.0727678,-0.0565744,-0.0284342,0.0122617,0.0657535,0.131841,0.209827,0.298473,0.395995,0.500071,0.607901,0.716284,0.821743,0.920665,1.00946,1.08476,1.14356,1.18339,1.20246,1.19978,1.17517,1.12931,1.06373,0.980685,0.883047,0.774177,0.657726,0.537466,0.417099,0.300094],"faint":false},{"mark":"points","label":"Trials","x":[0.0,2.0,4.0,5.0,8.0,9.0,10.0],"y":[-0.1,-0.5,-0.1,0.3,0.5,1.2,0.3],"highlight":false}]},"reveal":{"outcome":"It tries $x = 6.4$. The mean is lower there, but the bonus for doubt is large.","illustration":"bayesian-optimization-next","settings":{"beta":9,"x":[0.0,2.0,4.0,5.0,8.0,9.0,10.0],"y":[-0.1,-0.5,-0.1,0.3,0.5,1.2,0.3]},"marks":[{"mark":"line","label":"Score","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[-0.0699977,0.173472,0.432496,0.674098,0.892282,1.08177,1.23793,1.35684,1.43548,1.47175,1.46459,1.414,1.32106,1.18789,1.01764,0.814441,0.583255,0.329822,0.0605443,-0.217396,-0.469956,-0.232921,0.0262326,0.273501,0.501786,0.704856,0.877286,1.01461,1.1135,1.17187,1.18901,1.16567,1.10404,1.00775,0.881773,0.732282,0.566444,0.392184,0.217934,0.0526947,-0.0699664,0.118847,0.305987,0.459044,0.571963,0.640685,0.662912,0.638139,0.56767,0.454904,0.329945,0.524679,0.759643,1.00194,1.24386,1.47856,1.69997,1.90286,2.08299,2.23708,2.36285,2.45887,2.52446,2.5596,2.56473,2.54072,2.48875,2.41032,2.30726,2.18183,2.03675,1.87533,1.70151,1.51987,1.33564,1.15452,0.982545,0.825844,0.690374,0.582015,0.530069,0.763846,0.990005,1.17663,1.31812,1.41135,1.45548,1.45201,1.40481,1.32055,1.22978,1.29326,1.35077,1.37226,1.35152,1.28511,1.17185,1.01287,0.811438,0.573222,0.330091],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(20,'1d71ffcbb0a933dd8a30a1bf9f41f4b1552c9d9c2d3a48e389b0ead90b1e3a5a','{"version":1,"title":"Add, then double","item":{"prompt":"Take 44 and 88.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"132","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"264","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 132 and 264.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'363a75996c21e07e25ce5c37b7017d45131d3c1c705581d9df0c3d8504103350','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 42 + 44?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"86","mistakes":[{"name":"multiplies","value":"1848","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 86.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'f7aa11847450a5d81a1de56211c1405f0162eef62fc8ff33f5037fe499b78985','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 140?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["5","2","7"],"options":["5","2","7","3"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(23,'32ad6fbb373cded2aa627e8f9efc9eecd0aad7e2792cc05d99e9febe8b6a6cbd','{"version":1,"title":"Add, then double","item":{"prompt":"Take 59 and 60.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"119","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"238","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 119 and 238.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(24,'d406423c77e4b99c242df9c51f94362c0bc7165849f9495a85827a6db2439ecd','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 54?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2","3"],"options":["2","3","5","7"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(25,'f95c3912b9014e67e201b6ad66c154fed3b50b933793f61b1813c0c91f718ddf','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 12 + 86?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"98","mistakes":[{"name":"multiplies","value":"1032","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 98.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(26,'7880a533a767716ae7d82932eafc0d84e342044ac2a85f9c8d4f9b996fa65156','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 21 + 22?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"43","mistakes":[{"name":"multiplies","value":"462","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 43.","figure":null,"reveal":null}}');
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
INSERT INTO "variants" VALUES(1,'089edbe3e0575a77bdf4ac8f8cdfa5cc359e69d9b5eb3aa0617e631461002ab8','add','sums','check','{"a":14,"b":48}',1);
INSERT INTO "variants" VALUES(2,'8c733cec30acf9f92440307004caafd1cfa5171635a8639ee41fb74d09c6ab6e','third','shares','check','{"n":182}',2);
INSERT INTO "variants" VALUES(3,'9c22d13f3db84c7d9778fcd20d9ebb04a6573f0d0d60282dd429eb94cf7c0ee1','sum-parity','sums','predict','{"a":73,"b":77}',4);
INSERT INTO "variants" VALUES(4,'ff5eec8fdb84c8c81bff2ad295ea15eab35826871dbbc0141cc4056012668203','add-then-double','sums','check','{"a":26,"b":89}',3);
INSERT INTO "variants" VALUES(5,'606402f816259fe7a57c518ccb9946a34c61c362e762f9c298bd931d6136c025','beta-design-a-prior','beta-update','check','{"mean":{"fraction":"3/10"},"run":10,"rise":{"fraction":"1/10"},"story":["the share of patients who respond to a drug","patients","respond"]}',5);
INSERT INTO "variants" VALUES(6,'f8a0992022f041fc0213b692420642a20c4d2e780bee9578a53127f98db76636','beta-draw-belief','beta-update','predict','{"worth":10,"tries":10,"tenths_expected":6,"tenths_seen":2,"story":["does a basketball player sink a free throw","throws"]}',6);
INSERT INTO "variants" VALUES(7,'3fcc125ac6ac2ae68fe4c77d5f043e146ef8392314dedf38c30548e31ddb6129','beta-mean-formula','beta-update','check','{"a":2,"b":1,"n":13,"story":["a chatbot answers support questions correctly","answer"]}',7);
INSERT INTO "variants" VALUES(8,'e14e72d410531a5963d554a9cdc87d148c9035a07e4b993a74499816c9493ada','beta-next-success','beta-update','check','{"a":8,"b":6,"n":10,"s":9,"story":["a model''s replies are valid JSON","request"]}',8);
INSERT INTO "variants" VALUES(9,'5001f081d624e2cea2223bedaf730eb828d075c34141a02aabfe4a5af4ad51a4','beta-stronger-prior','beta-update','predict','{"outcome":"It falls","a":4,"b":4,"n":20,"c":5,"s":17,"story":["a training job finishes without diverging","run"]}',9);
INSERT INTO "variants" VALUES(10,'cc8e0fb00eef18d5e98d4babb42cdbb8b29a32df41a859ce1b76d67b609cc02e','beta-two-rates','beta-update','check','{"a":2,"b":4,"few":4,"many":35,"fails":4,"story":"code models"}',10);
INSERT INTO "variants" VALUES(11,'3fe5fa583a47765ae40bcbee8218c78687db1de528eb3ab99466e1113d74bfd2','conformal-interval','conformal','check','{"prediction":8,"n":5,"alpha":0.25,"tenths":[14,1,2,5,6],"story":["the mark that an essay will earn","essays"]}',11);
INSERT INTO "variants" VALUES(12,'4000cd6d91ca2b05ebef3f100305b78d5e0607b96d2f0237c08913e6fba9d7a5','conformal-procedure','conformal','check','{"n":80,"training":500,"percent":80,"story":"the yield of a field"}',12);
INSERT INTO "variants" VALUES(13,'967da16a7d3d7c1c59cf5c1e99e6e98dc938eb666c6c72c7bc7ecffa4e085abc','conjugate-closed-form','conjugate-pairs','check','{"count":2,"closed":["geometric","waits"],"open":["log-mean","log-odds","decoder"]}',13);
INSERT INTO "variants" VALUES(14,'8ba6374046560130184209fe2af9c81b2f4fcf8f484a9b0c4bcf7cf71334ac57','conjugate-normal-posterior','conjugate-pairs','check','{"mean":-1,"variance":1,"noise":4,"count":6,"average":4,"story":"fine-tuning"}',14);
INSERT INTO "variants" VALUES(15,'a8f3ac22492fc0d9a12add6d5405308dc20abfff15c55ce4412cd555ea07e3f2','gp-draw-band','gaussian-process','predict','{"first":0.5,"gap":2,"seen":3.5,"mirrored":false,"left":{"fraction":"1"},"right":{"fraction":"1"},"length_scale":1,"noise_sd":0.15,"story":"a reward against a sampling setting"}',15);
INSERT INTO "variants" VALUES(16,'9bfdafd1d78105da854c1aee477cf013adb726296a3f40f785973fdf7835ae09','loo-sketch-held-out','leave-one-out','predict','{"data":64,"log_scale":{"fraction":"-3/2"},"story":"predicts a reply''s rating"}',16);
INSERT INTO "variants" VALUES(17,'1d729071ad5676a53c4fb3de96fdc44911e271a9728c7539907987368b46f22f','ridge-posterior-covariance','ridge-map','check','{"xs":[4,-1,3],"noise":{"fraction":"1/2"},"prior":{"fraction":"2"},"story":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point."}',17);
INSERT INTO "variants" VALUES(18,'96feab3086eff2b043a21021e6c10b77f0eaeebf6262d00c552ff2116fa69e5d','ridge-prior-curves','ridge-map','check','{"outcome":"Set C","smallest_sd":{"fraction":"1/5"},"degree":3,"rank":2,"others":["Set B","Set A"],"Set A, power 0":[0.5,-0.5,-1.3,1.3],"Set A, power 1":[-1.3,0.5,1.3,-0.5],"Set A, power 2":[1.3,-0.5,-1.3,0.5],"Set A, power 3":[-1.3,0.5,-0.5,1.3],"Set B, power 0":[-0.5,-1.3,1.3,0.5],"Set B, power 1":[1.3,-0.5,-1.3,0.5],"Set B, power 2":[0.5,-0.5,1.3,-1.3],"Set B, power 3":[-1.3,0.5,-0.5,1.3],"Set C, power 0":[0.5,-1.3,-0.5,1.3],"Set C, power 1":[-1.3,0.5,1.3,-0.5],"Set C, power 2":[0.5,-1.3,-0.5,1.3],"Set C, power 3":[0.5,-1.3,-0.5,1.3]}',18);
INSERT INTO "variants" VALUES(19,'7cad8bbe74621357e9c71d22efefa2333c80c74e4eaa25d828591edc7cb11247','ucb-mark-next','bayesian-optimization','predict','{"beta":9,"case":23,"story":"You are tuning the data mix for a fine-tuning run to maximize its gain on a benchmark."}',19);
INSERT INTO "variants" VALUES(20,'165529b57c59c524794fe0d663b6ba75b3ae4f5897b6becf145389099fbb9cd7','add-then-double','sums','check','{"a":44,"b":88}',20);
INSERT INTO "variants" VALUES(21,'83aaf34a6d54275cde5172251ac1f946545fce2a5305c1ccb18b6a1b285d1663','add','sums','check','{"a":42,"b":44}',21);
INSERT INTO "variants" VALUES(22,'a7071ade2f5dfeb27d753127b02bef75b3d44cbbc613f3865d3a3ac97055dc83','divisors','shares','check','{"half":70}',22);
INSERT INTO "variants" VALUES(23,'10a652eb4be3f13d213ba881690b48d42c14a926d9bb307002d77642c97586d4','divisors','shares','check','{"half":27}',24);
INSERT INTO "variants" VALUES(24,'4f74057076e20c0b690b56245dd09926f1de13fbed64f239614b77f07b988389','add','sums','check','{"a":12,"b":86}',25);
INSERT INTO "variants" VALUES(25,'72b45361e06b53f29eb5ce720af9de35239dd5983f438fcf03c65f7bfa3ab723','add-then-double','sums','check','{"a":59,"b":60}',23);
INSERT INTO "variants" VALUES(26,'9843b5598f3031c6e4c1f966566eaa38f02a766988ba627259164326a5d88d60','add','sums','check','{"a":21,"b":22}',26);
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
INSERT INTO "sqlite_sequence" VALUES('responses',24);
INSERT INTO "sqlite_sequence" VALUES('grades',28);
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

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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','8K8YT7E8',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','DS4EQ3GS',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "drafts" VALUES(17,'["1760"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "7cf887f305a3:1", "confidence": "7cf887f305a3:1"}');
INSERT INTO "drafts" VALUES(18,'["189", "378"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "b572dc46b8ac:1", "1": "b572dc46b8ac:1", "confidence": "b572dc46b8ac:1"}');
INSERT INTO "drafts" VALUES(19,'["2; 7"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "dafc2084604b:1", "confidence": "dafc2084604b:1"}');
INSERT INTO "drafts" VALUES(20,'["182"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "cd32d4bdfbf1:1", "confidence": "cd32d4bdfbf1:1"}');
CREATE TABLE extensions (
	quiz_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	due DATETIME, 
	extra_minutes INTEGER NOT NULL, 
	CONSTRAINT pk_extensions PRIMARY KEY (quiz_id, person_id), 
	CONSTRAINT fk_extensions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_extensions_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "extensions" VALUES(1,3,'2027-03-09 12:00:00.000000',10);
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
INSERT INTO "grades" VALUES(7,7,8,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(8,8,8,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(9,9,9,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(10,10,9,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(11,11,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(12,12,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(13,13,11,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(14,14,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(15,15,13,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(16,16,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(17,17,15,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(18,18,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(19,19,18,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(20,20,19,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(21,21,19,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(22,22,17,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(23,19,18,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(24,19,18,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(25,19,18,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(26,19,18,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
CREATE TABLE late_texts (
	task_id INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_late_texts PRIMARY KEY (task_id, part), 
	CONSTRAINT fk_late_texts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "late_texts" VALUES(17,0,'7','2027-03-01 12:00:00.000000');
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
INSERT INTO "links" VALUES('d1f375c3bcd656102760ab4939d2f40de5e6c003daf7b084275014c6f58c5468','reset',3,1,'2027-03-03 12:00:00.000000');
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
	extra_time_percent INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (class_id, person_id), 
	CONSTRAINT fk_members_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,1,'instructor',1,'Teacher','','','','','',0);
INSERT INTO "members" VALUES(1,2,'student',1,'Ana','','','','','',0);
INSERT INTO "members" VALUES(1,3,'student',1,'Ben','','','','','',0);
INSERT INTO "members" VALUES(2,1,'instructor',1,'Teacher','','','','','',0);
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$5uVn+qCTgn+1ebGWMMdPZA$JTWBj/rjD9gcBPH6VF8iuHvM3IB6OEDCZsSH6ITFrHU','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "count": 1, "points": "1"}], "opens": null, "due": "2027-03-08T12:00:00Z", "minutes": 30, "attempts": 1, "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,'2027-03-09 12:10:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'4092',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'137',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(3 + S)/21',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'0.2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'It rises',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'0.6',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,8,1,1,'27/34',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,8,1,2,'10',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,9,1,0,'8',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,9,1,1,'Too high',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,10,1,0,'(0, 0.075)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,10,1,1,'(0.24, 0.15625)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,11,1,0,'[-inf, inf]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,12,1,0,'[4.88, 8.26]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,13,1,0,'0.83, 0.19, 2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,14,1,0,'(0.0001, 8.81), (0.000215443, 8.74), (0.000464159, 8.59), (0.001, 8.29), (0.00215443, 7.74), (0.00464159, 6.85), (0.01, 5.65), (0.0215443, 4.34), (0.0464159, 3.21), (0.1, 2.44), (0.215443, 2.08), (0.464159, 2.14), (1, 2.64), (2.15443, 3.59), (4.64159, 4.85), (10, 6.06), (21.5443, 6.94), (46.4159, 7.47), (100, 7.74), (215.443, 7.88), (464.159, 7.94), (1000, 7.97), (2154.43, 7.99), (4641.59, 7.99), (10000, 8), (21544.3, 8), (46415.9, 8), (100000, 8), (215443, 8), (464159, 8), (1e6, 8)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,15,1,0,'A ridge penalty $\lambda$, as $\lambda \to 0$; A uniform prior from 0 to 8; A flat prior over all values of $b$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,16,1,0,'10',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,17,1,0,'1760',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,18,1,0,'189',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,18,1,1,'378',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,19,1,0,'2; 7',0,NULL,'2027-03-01 12:00:00.000000');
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
INSERT INTO "results" VALUES(5,3,5,'beta-mean-formula','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(6,3,6,'beta-next-success','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(7,3,7,'beta-stronger-prior','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(8,3,8,'beta-two-rates','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(9,3,9,'calibration-read-diagram','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(10,3,10,'calibration-useless-forecaster','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(11,3,11,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(12,3,12,'conjugate-draw-posterior','conjugate-pairs','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(13,3,13,'gp-draw-band','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(14,3,14,'loo-sketch-held-out','leave-one-out','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(15,3,15,'ridge-map-meets-mle','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(16,3,16,'ucb-mark-next','bayesian-optimization','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(17,2,18,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(17,2,18,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(18,2,19,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(19,2,17,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('337875e4b32574c619136acde83890277a25d6f347b72d527053a6a5965a131e',4,'2027-08-28 12:00:00.000000');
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
	handed_in_at DATETIME, reopened_to DATETIME, 
	CONSTRAINT fk_sittings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sittings_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id)
);
INSERT INTO "sittings" VALUES(1,3,NULL,0,1,'0','2',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "sittings" VALUES(2,2,1,0,0,'0','3',30,'2027-03-08 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:30:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "sittings" VALUES(3,3,1,0,0,'0','3',30,'2027-03-09 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:40:00.000000',NULL,NULL);
CREATE TABLE snapshots (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT uq_snapshots_digest UNIQUE (digest)
);
INSERT INTO "snapshots" VALUES(1,'8fb6aba7b407d4129f8e75b180574d63072fec5343b6027d78f88780f7f2fb00','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 93 + 44?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"137","mistakes":[{"name":"multiplies","value":"4092","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 137.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'887909dc436fefe4b7700f4081c219033cec0fa8db6d427c7b8eb81bd44a05d8','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 234?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"78","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"702","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'50f617455764d1c64d106d86964d24ebb169f6934ff8e98eecbb866e713d79fe','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 45 + 21?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"66","mistakes":[{"name":"multiplies","value":"945","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 66.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(4,'ea3a67aa4e45fa213f45afe4671716de6f4d294281a4d9b83c55166608d66014','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 32 + 94 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"even","options":["neither","even","odd"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 126.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(5,'e40276533e27cee1e14c5d8b9e3de1d8d2cb300d7f7ecd65091b22014e85c260','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(3, 3)$. You will observe 15 runs.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(3 + S)/21","variables":{"S":["0","15"]},"mistakes":[{"name":"ignores-prior","value":"S/15","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(2 + S)/19","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $15 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(3 + S,\\; 18 - S)$. Its counts always add up to 21, so\n\n$$\\text{mean} = \\frac{3 + S}{21}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'280abc893927fa228fc6a1af0e5f3c24f7eac4134d17b074424a8eae98f6df32','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(2, 6)$. Of 17 runs, 3 succeed.\n\nWhat is the probability that the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"1/5","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"3/17","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"1/4","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"4/23","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"5/28","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 3, to the first count and the failures, 14, to the second: the posterior is\n$\\mathrm{Beta}(5, 20)$. The chance of a success is its mean:\n\n$$\\frac{2 + 3}{2 + 6 + 17} = 0.2$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(7,'cbf069283f132a3e6d86ff81c028489d10a6b27fd1378aab30ec25989efbfc50','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a code model''s solutions pass their unit tests. Each solution succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(4, 1)$. Of 20 solutions, 12 succeed.\n\nA colleague has the same data, but both of their prior counts are 5 times yours:\n$\\mathrm{Beta}(20, 5)$. On moving from your prior to theirs, what happens to the probability\nthat the next solution succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It rises","options":["It falls","It rises","It stays the same"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A stronger prior pulls the estimate toward its own mean, which here is above the data''s fraction.","may_coincide":false},{"name":"ignores-prior-strength","value":"It stays the same","feedback":"The prior''s mean is the same, but it now counts for more trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{4}{5}$, is above the data''s fraction, $\\frac{3}{5}$.\n\n$$\\text{yours} = \\frac{4 + 12}{4 + 1 + 20} = 0.64$$\n\n$$\\text{theirs} = \\frac{20 + 12}{20 + 5 + 20} \\approx 0.7111$$","figure":null,"reveal":{"outcome":"It rises. The prior mean, $\\frac{4}{5}$, is above the data''s fraction, $\\frac{3}{5}$.","illustration":"beta-update-stronger","settings":{"factor":5,"a":4,"b":1,"n":20,"s":12}}}}');
INSERT INTO "snapshots" VALUES(8,'76364fa9e30f387a64981ef47eab17fb1cc22a9ea06f2a8d3fe8a288b228e399','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two code models are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(3, 4)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $3$ | $3$ |\n| Old | $27$ | $24$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"3/5","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"3/7","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"27/34","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"8/9","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"3/7","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"10","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"9","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{3 + 3}{3 + 4 + 3} = 0.6$$\n\n$$\\text{old} = \\frac{3 + 24}{3 + 4 + 27} \\approx 0.7941$$\n\nThe new model has never failed, but 3 tests are too few to move it far from the prior: $0.6$\nis below $0.794$. After $m$ more passes, it is ahead if\n\n$$\\frac{6 + m}{10 + m} > 0.7941$$\n\nThe two sides are equal at $m \\approx 9.43$, so it takes 10 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'4c62dcc8e01bcc054ec703aeae2607c6eb3caf04d930d56331b68bb8a5f62f6c','{"version":1,"title":"Reading a reliability diagram","item":{"prompt":"A model forecasts the probability that an email is spam. Its reliability diagram groups the records by forecast. Each point shows how often the\nevent happened in one group. Every height is a multiple of $0.2$.\n\nLook at the group of 20 records with a forecast of $0.5$.","parts":[{"name":"events","prompt":"In how many of these records did the event happen?","answer":{"kind":"integer","key":"8","mistakes":[{"name":"forecast-for-frequency","value":"10","feedback":"That is how many the forecast promised. The point''s height shows what really happened.","may_coincide":false}]},"weight":"1","carried":null},{"name":"side","prompt":"Was the forecast for this group too high or too low?","answer":{"kind":"choice","key":"Too high","options":["Too high","Too low"],"shuffle":false,"mistakes":[{"name":"swaps-axes","value":"Too low","feedback":"The point is below the diagonal, so the event happened less often than the model said.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Find $0.5$ on the horizontal axis, and read the height of the point above it.","That height is the share of the group''s records in which the event happened."],"solution":"At a forecast of $0.5$, the point''s height is $0.4$. So the event happened in\n$0.4 \\times 20 = 8$ records, where the forecast promised about 10.\n\nThe forecast was too high. A point below the diagonal means a forecast that is too high, and a point\nabove it means one that is too low.","figure":{"title":"Reliability diagram","x_label":"Forecast","y_label":"Observed frequency","description":"The observed frequency is 0.2 at a forecast of 0.1; 0.2 at a forecast of 0.3; 0.4 at a forecast of 0.5; 0.6 at a forecast of 0.7; 1 at a forecast of 0.9.","x_range":[0.0,1.0],"y_range":[-0.04,1.04],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Perfect calibration","x":[0.0,1.0],"y":[0.0,1.0],"faint":false},{"mark":"points","label":"The model","x":[0.1,0.3,0.5,0.7,0.9],"y":[0.2,0.2,0.4,0.6,1.0],"highlight":true}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(10,'ae9f2d178b912a8b026b64d5f1279f25df72c653d32d0370bcce9ff599d887fe','{"version":1,"title":"Is a calibrated forecaster a good one?","item":{"prompt":"Two models, A and B, forecast the probability that a code patch will pass its tests. They are tested on the same two\ngroups of records.\n\n| Group | Records | Events | A says | B says |\n| --- | --- | --- | --- | --- |\n| First | $50$ | $15$ | $0.6$ | $0.2$ |\n| Second | $50$ | $45$ | $0.6$ | $0.85$ |\n\nFor a model''s expected calibration error (ECE), records share a bin when it gives them the same forecast.\nIts Brier score is the mean squared difference between forecast and outcome (1 for an event, 0 for none).","parts":[{"name":"ece","prompt":"Give the ECE of A and of B, in that order.","answer":{"kind":"vector","keys":["0","3/40"],"rtol":"1/100","atol":"0","mistakes":[{"name":"splits-equal-forecasts","value":["3/10","3/40"],"feedback":"A gives every record the same forecast, so they all share one bin. Its ECE does not see the two groups.","may_coincide":false},{"name":"error-for-gap","value":["12/25","3/40"],"feedback":"A gives every record the same forecast, so they all share one bin. Compare the forecast with that bin''s frequency, not with each outcome.","may_coincide":false}]},"weight":"1","carried":null},{"name":"brier","prompt":"Give the Brier score of A and of B, in that order.","answer":{"kind":"vector","keys":["6/25","5/32"],"rtol":"1/100","atol":"0","mistakes":[{"name":"frequency-for-outcome","value":["9/100","1/160"],"feedback":"The Brier score compares a forecast with each outcome, 0 or 1, and not with a group''s frequency.","may_coincide":false},{"name":"calibrated-means-perfect","value":["0","5/32"],"feedback":"A is right on average, but it misses every single outcome.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A has one bin, and B has two. The ECE averages the bins'' gaps between forecast and observed frequency.","With a forecast $p$, an event has a squared error of $(1 - p)^2$, and any other record has $p^2$."],"solution":"The event happened in a share $0.6$ of all the records. That is exactly A''s forecast, so A''s ECE\nis 0. B''s two bins are equally large, so its ECE is\n\n$$\\frac{|0.3 - 0.2| + |0.9 - 0.85|}{2} = 0.075$$\n\nA''s Brier score is\n$0.6 \\times 0.4^2 + 0.4 \\times 0.6^2 = 0.24$. B''s is\n\n$$\\frac{15 \\times 0.8^2 + 35 \\times 0.2^2 + 45 \\times 0.15^2 + 5 \\times 0.85^2}{100} = 0.15625$$\n\nA is perfectly calibrated, and yet useless for telling one record from another. B has the worse ECE but the\nbetter Brier score, because it separates the groups. Never judge a forecaster by calibration alone.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'21b6a627b207abf7364fca7c16aafb4911b2ce233b49f113b4e3558949fd5637','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts the score that a rater will give a reply. To calibrate it, you record its absolute residuals on 8 held-out replies, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.1$. The residuals are $1.9$, $2.6$, $0.2$, $2.3$, $2.4$, $2.8$, $3.1$, $0.1$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $7$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"-inf","high":"inf","rtol":"0","atol":"1/100","mistakes":[{"name":"caps-the-rank","value":["39/10","101/10"],"feedback":"A new residual would exceed even the largest known one more often than your miss rate allows.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 9 places among the 8 known ones, so rank $k$ covers it with probability $k / 9$. That must reach $0.9$, so round up:\n\n$$k = \\lceil 9 \\times 0.9 \\rceil = \\lceil 8.1 \\rceil = 9$$\n\nThere are only 8 residuals, so none is wide enough and the interval is the whole line:\n\n$$7 \\pm \\infty = (-\\infty,\\; \\infty)$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'e6f3398cba569f24d56783e96c9cdaa0f399f9e6be4ad5d9ae4bc8ed93a0917b','{"version":1,"title":"Draw the posterior","item":{"prompt":"How many points does a new data mix add to a model''s score? The **prior** curve shows what you\nbelieved before testing. The **data** curve (the likelihood) shows what 4 noisy evaluations say by\nthemselves. Both are normal, and the stroke across each marks its middle 95%.\n\nThe **posterior** is what you should believe from both together. Draw its middle 95%.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":4.88112,"high":8.26174,"axis":"x","features":[{"measure":"centre","within":0.75,"weight":2.0,"feedback":""},{"measure":"width","below":4.0,"weight":1.0,"feedback":"Two sources leave less doubt than either."},{"measure":"width","factor":1.5,"weight":1.0,"feedback":""}],"start":[6.0,10.0],"axes":{"x":[-1.0,13.0,false],"y":[0.0,0.75,false]},"mistakes":[{"name":"splits-the-difference","value":[2.91886,8.08114],"feedback":"The posterior is no average of the two curves. The narrower one is surer, so it pulls harder.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Which of the two curves is surer of itself? It should count for more.","You now have two sources where you had one. Should you be more sure than with either, or less?"],"solution":"The prior has mean 8 and variance 1. The 4 evaluations average\n3, and each has noise of variance 10.\n\nA precision is 1 over a variance. The prior''s is $1$, and the data''s is the number of evaluations over the noise variance, $\\frac{2}{5}$. Precisions add:\n\n$$\\text{variance} = \\left(1 + \\frac{2}{5}\\right)^{-1} \\approx 0.7143$$\n\nThe posterior mean weights the prior mean and the data by their shares of the total precision:\n\n$$\\frac{5}{7} \\times 8 + \\frac{2}{7} \\times 3 \\approx 6.571$$\n\nThe middle 95% reaches about two standard deviations either side of that mean.","figure":{"title":"Two sources of knowledge","x_label":"Points added","y_label":"Density","description":"The prior peaks at 8, with a standard deviation of 1.00. The data peak at 3, with 1.58.","x_range":[-1.0,13.0],"y_range":[0.0,0.75],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Prior","x":[4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0,10.1667,10.3333,10.5,10.6667,10.8333,11.0,11.1667,11.3333,11.5],"y":[0.000872683,0.00154228,0.00265098,0.00443185,0.0072061,0.011396,0.0175283,0.0262219,0.0381526,0.053991,0.0743112,0.0994771,0.129518,0.16401,0.201999,0.241971,0.281912,0.319448,0.352065,0.377383,0.39344,0.398942,0.39344,0.377383,0.352065,0.319448,0.281912,0.241971,0.201999,0.16401,0.129518,0.0994771,0.0743112,0.053991,0.0381526,0.0262219,0.0175283,0.011396,0.0072061,0.00443185,0.00265098,0.00154228,0.000872683],"faint":false},{"mark":"line","label":"Prior","x":[6.0,10.0],"y":[0.053991,0.053991],"faint":false},{"mark":"line","label":"Data","x":[-2.53399,-2.27046,-2.00694,-1.74342,-1.47989,-1.21637,-0.952847,-0.689324,-0.425801,-0.162278,0.101245,0.364769,0.628292,0.891815,1.15534,1.41886,1.68238,1.94591,2.20943,2.47295,2.73648,3.0,3.26352,3.52705,3.79057,4.05409,4.31762,4.58114,4.84466,5.10819,5.37171,5.63523,5.89875,6.16228,6.4258,6.68932,6.95285,7.21637,7.47989,7.74342,8.00694,8.27046,8.53399],"y":[0.000551933,0.000975423,0.00167662,0.00280295,0.00455754,0.00720745,0.0110859,0.0165842,0.0241298,0.0341469,0.0469985,0.0629149,0.0819141,0.103729,0.127755,0.153036,0.178297,0.202037,0.222666,0.238678,0.248833,0.252313,0.248833,0.238678,0.222666,0.202037,0.178297,0.153036,0.127755,0.103729,0.0819141,0.0629149,0.0469985,0.0341469,0.0241298,0.0165842,0.0110859,0.00720745,0.00455754,0.00280295,0.00167662,0.000975423,0.000551933],"faint":false},{"mark":"line","label":"Data","x":[-0.162278,6.16228],"y":[0.0341469,0.0341469],"faint":false}]},"reveal":{"outcome":"The posterior lies nearer the prior, whose curve is the narrower. It is narrower than both.","illustration":"conjugate-pairs-normal","settings":{"count":4,"prior_variance":{"fraction":"1"},"noise_variance":10,"prior_mean":8,"average":3},"marks":[{"mark":"line","label":"Posterior","x":[3.61339,3.75425,3.89511,4.03597,4.17682,4.31768,4.45854,4.5994,4.74026,4.88112,5.02198,5.16284,5.3037,5.44456,5.58542,5.72627,5.86713,6.00799,6.14885,6.28971,6.43057,6.57143,6.71229,6.85315,6.99401,7.13486,7.27572,7.41658,7.55744,7.6983,7.83916,7.98002,8.12088,8.26174,8.4026,8.54346,8.68431,8.82517,8.96603,9.10689,9.24775,9.38861,9.52947],"y":[0.00103257,0.00182485,0.00313668,0.00524383,0.00852637,0.0134839,0.0207398,0.0310262,0.0451428,0.063883,0.0879262,0.117703,0.153247,0.194059,0.239008,0.286304,0.333563,0.377976,0.416569,0.446526,0.465524,0.472035,0.465524,0.446526,0.416569,0.377976,0.333563,0.286304,0.239008,0.194059,0.153247,0.117703,0.0879262,0.063883,0.0451428,0.0310262,0.0207398,0.0134839,0.00852637,0.00524383,0.00313668,0.00182485,0.00103257],"faint":false},{"mark":"line","label":"Posterior","x":[4.88112,8.26174],"y":[0.063883,0.063883],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(13,'03fd7e621f0370e6c7b6a9d05a3a3d7913a0532af0d1af9cf1bf9d940607b5ed','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process models a reward against a sampling setting. Before any data, its band of two standard deviations\nreaches 2 either side of 0. Its length-scale is 1.2: the curve''s values stay alike\nover about that distance. You then make four observations, each with noise of standard deviation\n0.1.\n\nThe line is the new mean. How wide is the band round it now? Draw it at the three places.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[2.25,4.0,9.0],"around":[-0.130603,-0.436877,-0.000196672],"y":[0.831337,0.194004,2.0],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | $x$ | Reach |\n| --- | --- | --- |\n| In the gap | $2.25$ | $0.83$ |\n| At an observation | $4$ | $0.19$ |\n| Far away | $9$ | $2.00$ |\n\n\nAt an observation that is a little under twice the noise. In the gap, the observations on both sides still\nhelp. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 0.5, 1, 3.5, 4.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Prior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[-0.975261,-1.00091,-1.00476,-0.985908,-0.944808,-0.883276,-0.804362,-0.712136,-0.611401,-0.507359,-0.405283,-0.310194,-0.226583,-0.158185,-0.10779,-0.0771152,-0.0667246,-0.0759973,-0.103161,-0.145388,-0.19897,-0.259557,-0.322462,-0.383008,-0.436877,-0.480441,-0.51102,-0.52705,-0.52814,-0.515006,-0.489312,-0.453424,-0.410129,-0.362344,-0.312855,-0.264109,-0.218075,-0.176178,-0.139296,-0.107813,-0.0817021,-0.0606323,-0.0440707,-0.0313784,-0.0218876,-0.0149588,-0.0100177,-0.00657434,-0.00422843,-0.0026655,-0.00164695,-0.000997483,-0.000592213,-0.000344681,-0.000196672,-0.00011002,-6.03414e-05,-3.24484e-05,-1.71087e-05,-8.84496e-06,-4.48378e-06],"faint":false},{"mark":"points","label":"Observations","x":[0.5,1.0,3.5,4.0],"y":[-1.0,-0.8,-0.25,-0.45],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1.2,"noise_sd":0.1,"x":[0.5,1.0,3.5,4.0],"y":[-1.0,-0.8,-0.25,-0.45]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-1.53122,-1.39904,-1.27903,-1.17991,-1.10336,-1.04259,-0.998196,-0.97713,-0.977826,-0.991667,-1.00825,-1.0176,-1.01146,-0.984255,-0.93386,-0.861995,-0.774132,-0.678959,-0.587469,-0.511813,-0.463964,-0.453391,-0.481774,-0.541556,-0.630881,-0.754706,-0.909144,-1.08301,-1.2639,-1.44042,-1.60304,-1.74473,-1.86122,-1.95097,-2.01489,-2.05577,-2.07762,-2.08498,-2.08233,-2.0736,-2.06196,-2.0497,-2.03825,-2.02841,-2.02043,-2.01427,-2.00971,-2.00644,-2.00417,-2.00264,-2.00164,-2.00099,-2.00059,-2.00034,-2.0002,-2.00011,-2.00006,-2.00003,-2.00002,-2.00001,-2.0],"high":[-0.419302,-0.602791,-0.730499,-0.791904,-0.786261,-0.723965,-0.610528,-0.447143,-0.244976,-0.0230514,0.197679,0.397214,0.558297,0.667885,0.718281,0.707765,0.640683,0.526965,0.381147,0.221037,0.0660232,-0.0657235,-0.163151,-0.22446,-0.242873,-0.206177,-0.112896,0.0289089,0.207622,0.410404,0.624418,0.837888,1.04096,1.22628,1.38918,1.52755,1.64147,1.73263,1.80373,1.85797,1.89856,1.92843,1.95011,1.96565,1.97666,1.98436,1.98967,1.99329,1.99572,1.99731,1.99834,1.999,1.99941,1.99965,1.9998,1.99989,1.99994,1.99997,1.99998,1.99999,2.0]}]}}}');
INSERT INTO "snapshots" VALUES(14,'88e923ba347743620ee113599bbd5f97222c1a8439ff057601297bde860d909d','{"version":1,"title":"Sketch the held-out error","item":{"prompt":"A linear model predicts a reply''s rating from 32 features, and is fitted to only 40 simulated\nexamples. A ridge penalty $\\lambda$ shrinks its weights toward 0. The figure shows its error on the examples\nthat it was fitted to.\n\nNow leave each example out in turn, and predict it from the rest. Sketch that **held-out error** across\nthe whole figure. Its shape counts, and where it is lowest, but not its exact height.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"given":0,"y":[8.80821,8.73619,8.58697,8.29014,7.74288,6.85393,5.64991,4.34262,3.21388,2.44175,2.08346,2.14161,2.63709,3.58988,4.85022,6.06093,6.94137,7.46518,7.74117,7.87744,7.94258,7.97323,7.98755,7.99422,7.99731,7.99875,7.99942,7.99973,7.99988,7.99994,7.99997],"features":[{"measure":"height","above":[[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],[0.769194,0.769195,0.7692,0.769224,0.769329,0.769767,0.771445,0.77707,0.793373,0.835306,0.934618,1.14161,1.63193,2.55075,3.85022,5.06093,5.94137,6.46518,6.74117,6.87744,6.94258,6.97323,6.98755,6.99422,6.99731,6.99875,6.99942,6.99973,6.99988,6.99994,6.99997]],"weight":1.0,"feedback":"Unseen examples are harder than fitted ones."},{"measure":"shape","weight":1.0,"feedback":""},{"measure":"dip","factor":10.0,"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0001,1000000.0,true],"y":[0.0,12.0,false]},"mistakes":[{"name":"held-out-follows-training","value":[1.76919,1.76919,1.7692,1.76922,1.76933,1.76977,1.77144,1.77707,1.79337,1.83531,1.93462,2.15667,2.63193,3.55075,4.96594,6.54489,7.82295,8.63379,9.07599,9.2981,9.40515,9.45573,9.4794,9.49042,9.49555,9.49794,9.49904,9.49956,9.49979,9.4999,9.49996],"feedback":"With almost no penalty the model fits the noise. That lowers the training error, but it raises the held-out error.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With almost no penalty, 32 weights can fit the noise in 40 examples. Does that help?","The best penalty gives up a little of the fit to the training examples, but not much."],"solution":"With a tiny penalty the model **overfits**: it follows the noise, and predicts new examples badly. With a\nhuge one it **underfits**: it predicts 0 for everything, and the two errors meet. The best penalty lies\nbetween, about where the training error starts to climb.\n\n\n| Penalty | Training error | Held-out error |\n| --- | --- | --- |\n| $0.0001$ | $0.3$ | $8.8$ |\n| $0.22$ | $0.4$ | $2.1$ |\n| $1000000$ | $8.0$ | $8.0$ |","figure":{"title":"Error against the penalty","x_label":"Penalty \u03bb","y_label":"Mean squared error","description":"Training error is level at 0.3, starts to climb near \u03bb = 0.46, is halfway up near 10, and levels off at 8.","x_range":[0.0001,1000000.0],"y_range":[0.0,12.0],"log_x":true,"log_y":false,"marks":[{"mark":"line","label":"Training error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[0.269194,0.269195,0.2692,0.269224,0.269329,0.269767,0.271445,0.27707,0.293373,0.335306,0.434618,0.65667,1.13193,2.05075,3.46594,5.04489,6.32295,7.13379,7.57599,7.7981,7.90515,7.95573,7.9794,7.99042,7.99555,7.99794,7.99904,7.99956,7.99979,7.9999,7.99996],"faint":false}]},"reveal":{"outcome":"The held-out error falls and then rises. It is lowest near $\\lambda = 0.22$, which the training error would never choose.","illustration":null,"settings":{},"marks":[{"mark":"line","label":"Held-out error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[8.80821,8.73619,8.58697,8.29014,7.74288,6.85393,5.64991,4.34262,3.21388,2.44175,2.08346,2.14161,2.63709,3.58988,4.85022,6.06093,6.94137,7.46518,7.74117,7.87744,7.94258,7.97323,7.98755,7.99422,7.99731,7.99875,7.99942,7.99973,7.99988,7.99994,7.99997],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(15,'c5c92d145ce54880d431ac7899934e0728e64a8f738dddefeaa095d94743fd2b','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict the change in a run''s validation loss, $y$, from the change in its log learning rate, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 4. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A ridge penalty $\\lambda$, as $\\lambda \\to 0$","A uniform prior from 0 to 8","A flat prior over all values of $b$"],"options":["A ridge penalty $\\lambda$, as $\\lambda \\to 0$","A uniform prior from 0 to 8","A flat prior over all values of $b$","Prior $\\mathcal{N}(0, 4)$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$"],"shuffle":true,"mistakes":[{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$: this does not give the MLE. The penalty $\\sigma^2 / \\tau^2$ stays at 1.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 4)$","feedback":"Prior $\\mathcal{N}(0, 4)$: this does not give the MLE. The prior pulls the estimate part of the way to 0.","may_coincide":false},{"name":"prior-always-pulls","value":"A ridge penalty $\\lambda$, as $\\lambda \\to 0$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to 0$: this gives the MLE too. Only the squared error is left.","may_coincide":false},{"name":"prior-always-pulls","value":"A flat prior over all values of $b$","feedback":"A flat prior over all values of $b$: this gives the MLE too. The posterior has the shape of the likelihood.","may_coincide":false},{"name":"prior-always-pulls","value":"A uniform prior from 0 to 8","feedback":"A uniform prior from 0 to 8: this gives the MLE too. The prior is flat over a range that holds the MLE.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- A ridge penalty $\\lambda$, as $\\lambda \\to 0$: **yes**. Only the squared error is left.\n- A flat prior over all values of $b$: **yes**. The posterior has the shape of the likelihood.\n- A uniform prior from 0 to 8: **yes**. The prior is flat over a range that holds the MLE.\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$: **no**. The penalty $\\sigma^2 / \\tau^2$ stays at 1.\n- Prior $\\mathcal{N}(0, 4)$: **no**. The prior pulls the estimate part of the way to 0.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(16,'5868804c3be0bd445aec1c682389bc45ac1883eb62e7308794ec484cc8ac6f78','{"version":1,"title":"Mark the next trial","item":{"prompt":"You are tuning the data mix for a fine-tuning run to maximize its gain on a benchmark. The figure shows your trials so far. The line is the result that a Gaussian process\nexpects at each setting, and the band reaches one standard deviation (sd) either side.\n\nThe upper confidence bound rule tries next the setting with the highest score. With $\\beta = 4$, the\nscore is the mean plus $\\sqrt{\\beta} = 2$ standard deviations. Mark the setting that it tries.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":10.0,"among":[],"axis":"x","features":[{"measure":"score","share":0.9,"of":[[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],[1.31979,1.33352,1.33066,1.29647,1.23404,1.14825,1.04523,0.931958,0.815913,0.705068,0.620178,0.634296,0.667765,0.700787,0.727484,0.743428,0.745477,0.731949,0.702793,0.660126,0.619779,0.639679,0.659146,0.66115,0.642742,0.603491,0.544947,0.470446,0.384892,0.294918,0.220142,0.222515,0.243974,0.267153,0.28714,0.300163,0.303384,0.295093,0.274934,0.24445,0.219895,0.278421,0.345745,0.401194,0.438165,0.451737,0.438445,0.396385,0.32529,0.226774,0.120031,0.185141,0.283999,0.396923,0.519601,0.647728,0.776936,0.90297,1.02186,1.13006,1.22453,1.30279,1.36289,1.40342,1.42339,1.4222,1.39957,1.35548,1.29015,1.204,1.09773,0.972286,0.828919,0.669236,0.495201,0.309149,0.113756,-0.0879964,-0.292881,-0.497351,-0.679931,-0.49525,-0.288314,-0.0804358,0.125049,0.325179,0.517309,0.699179,0.868972,1.02535,1.16748,1.29499,1.40795,1.50681,1.59234,1.6655,1.72746,1.77941,1.82259,1.85819,1.88733]],"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0,10.0,false],"y":[-2.0,4.5,false]},"mistakes":[{"name":"takes-best-mean","value":0.0,"feedback":"The mean is high there, but the band is narrow, so the bonus for exploring is small.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A setting can score well by being promising, by being unknown, or by some of each.","Picture the band 2 times as wide. Where is its upper edge highest?"],"solution":"The score is the upper edge of a band 2 times as wide as the one shown. Here is its highest point,\nand then the setting with the highest mean.\n\n\n| $x$ | Mean | Sd | Score |\n| --- | --- | --- | --- |\n| $10$ | $-0.09$ | $0.99$ | $1.89$ |\n| $0$ | $1.30$ | $0.01$ | $1.32$ |","figure":{"title":"What the trials so far suggest","x_label":"Setting x","y_label":"Result","description":"The mean and its standard deviation at each x. 0: 1.3 \u00b1 0.0; 0.5: 0.9 \u00b1 0.1; 1: 0.6 \u00b1 0.0; 1.5: 0.6 \u00b1 0.1; 2: 0.6 \u00b1 0.0; 2.5: 0.4 \u00b1 0.1; 3: 0.2 \u00b1 0.0; 3.5: 0.1 \u00b1 0.1; 4: 0.2 \u00b1 0.0; 4.5: 0.2 \u00b1 0.1; 5: 0.1 \u00b1 0.0; 5.5: -0.1 \u00b1 0.4; 6: -0.2 \u00b1 0.7; 6.5: -0.3 \u00b1 0.9; 7: -0.5 \u00b1 0.8; 7.5: -0.6 \u00b1 0.5; 8: -0.7 \u00b1 0.0; 8.5: -0.6 \u00b1 0.5; 9: -0.4 \u00b1 0.8; 9.5: -0.2 \u00b1 0.9; 10: -0.1 \u00b1 1.0.","x_range":[0.0,10.0],"y_range":[-2.0,4.5],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"low":[1.28979,1.18903,1.08034,0.976082,0.880208,0.795934,0.725676,0.670903,0.631994,0.607974,0.590183,0.542422,0.503463,0.480873,0.474187,0.481427,0.499521,0.524589,0.552223,0.577559,0.589785,0.558154,0.512441,0.461824,0.409575,0.358666,0.311782,0.271122,0.23819,0.213395,0.190149,0.139951,0.0934106,0.0598044,0.0411986,0.0381809,0.0501087,0.0752008,0.11065,0.152587,0.1899,0.181343,0.161867,0.140207,0.118715,0.0995554,0.0847778,0.0761787,0.0751476,0.0824091,0.0900344,0.00965071,-0.0881484,-0.192204,-0.299342,-0.406733,-0.511877,-0.612676,-0.707484,-0.79512,-0.874846,-0.946304,-1.00944,-1.06441,-1.11146,-1.15085,-1.18278,-1.20728,-1.22425,-1.2334,-1.23427,-1.22633,-1.20898,-1.18166,-1.1439,-1.09543,-1.03617,-0.96637,-0.886557,-0.797679,-0.70993,-0.795761,-0.882755,-0.960653,-1.02847,-1.08568,-1.1321,-1.16789,-1.19354,-1.20979,-1.21762,-1.21816,-1.21262,-1.20227,-1.18833,-1.17198,-1.15424,-1.13603,-1.11807,-1.10095,-1.08507],"high":[1.30979,1.28535,1.24722,1.18968,1.1161,1.03081,0.938711,0.84494,0.754607,0.672704,0.61018,0.603671,0.612997,0.627482,0.643051,0.656094,0.663492,0.662829,0.652603,0.632603,0.609781,0.612504,0.610244,0.594708,0.56502,0.521883,0.467225,0.404005,0.335991,0.267744,0.210144,0.194994,0.193786,0.198037,0.205159,0.212836,0.218959,0.221796,0.220173,0.213829,0.209896,0.246062,0.284453,0.314198,0.331682,0.334343,0.320556,0.28965,0.241909,0.178652,0.110032,0.126644,0.15995,0.200547,0.24662,0.296241,0.347331,0.397754,0.445412,0.488333,0.524739,0.553091,0.572116,0.58081,0.578438,0.564514,0.538787,0.501226,0.452013,0.391537,0.320398,0.239413,0.149619,0.0522705,-0.0511671,-0.159043,-0.269554,-0.380788,-0.490773,-0.59746,-0.689931,-0.59542,-0.486461,-0.373841,-0.259459,-0.145108,-0.0324928,0.0768231,0.181469,0.280306,0.372448,0.457276,0.534429,0.603788,0.665446,0.719677,0.76689,0.807597,0.84237,0.871813,0.89653]},{"mark":"line","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[1.29979,1.23719,1.16378,1.08288,0.998153,0.913372,0.832193,0.757921,0.693301,0.640339,0.600182,0.573047,0.55823,0.554177,0.558619,0.568761,0.581507,0.593709,0.602413,0.605081,0.599783,0.585329,0.561343,0.528266,0.487298,0.440275,0.389504,0.337563,0.28709,0.24057,0.200146,0.167472,0.143598,0.128921,0.123179,0.125508,0.134534,0.148498,0.165412,0.183208,0.199898,0.213702,0.22316,0.227203,0.225198,0.216949,0.202667,0.182914,0.158528,0.130531,0.100033,0.0681474,0.0359007,0.00417161,-0.0263607,-0.0552459,-0.0822728,-0.107461,-0.131036,-0.153394,-0.175054,-0.196606,-0.218663,-0.241799,-0.26651,-0.293169,-0.321995,-0.353028,-0.38612,-0.42093,-0.456937,-0.493459,-0.529682,-0.564695,-0.597535,-0.627235,-0.652863,-0.673579,-0.688665,-0.69757,-0.69993,-0.695591,-0.684608,-0.667247,-0.643967,-0.615394,-0.582295,-0.545533,-0.506034,-0.464743,-0.422587,-0.380441,-0.339095,-0.29924,-0.261443,-0.22615,-0.193675,-0.164214,-0.13785,-0.114567,-0.094269],"faint":false},{"mark":"points","label":"Trials","x":[0.0,1.0,2.0,3.0,4.0,5.0,8.0],"y":[1.3,0.6,0.6,0.2,0.2,0.1,-0.7],"highlight":false}]},"reveal":{"outcome":"It tries $x = 10$. The mean is lower there, but the bonus for doubt is large.","illustration":"bayesian-optimization-next","settings":{"beta":4,"x":[0.0,1.0,2.0,3.0,4.0,5.0,8.0],"y":[1.3,0.6,0.6,0.2,0.2,0.1,-0.7]},"marks":[{"mark":"line","label":"Score","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[1.31979,1.33352,1.33066,1.29647,1.23404,1.14825,1.04523,0.931958,0.815913,0.705068,0.620178,0.634296,0.667765,0.700787,0.727484,0.743428,0.745477,0.731949,0.702793,0.660126,0.619779,0.639679,0.659146,0.66115,0.642742,0.603491,0.544947,0.470446,0.384892,0.294918,0.220142,0.222515,0.243974,0.267153,0.28714,0.300163,0.303384,0.295093,0.274934,0.24445,0.219895,0.278421,0.345745,0.401194,0.438165,0.451737,0.438445,0.396385,0.32529,0.226774,0.120031,0.185141,0.283999,0.396923,0.519601,0.647728,0.776936,0.90297,1.02186,1.13006,1.22453,1.30279,1.36289,1.40342,1.42339,1.4222,1.39957,1.35548,1.29015,1.204,1.09773,0.972286,0.828919,0.669236,0.495201,0.309149,0.113756,-0.0879964,-0.292881,-0.497351,-0.679931,-0.49525,-0.288314,-0.0804358,0.125049,0.325179,0.517309,0.699179,0.868972,1.02535,1.16748,1.29499,1.40795,1.50681,1.59234,1.6655,1.72746,1.77941,1.82259,1.85819,1.88733],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(17,'4ced52c0656359cbbb3da72d48bf15597b2b4959ef5a40a4b232feab41480e3f','{"version":1,"title":"Add, then double","item":{"prompt":"Take 91 and 98.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"189","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"378","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 189 and 378.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'84f4f25e255939a7abaeb85f54b404d50c49bef8b09faa42a38c6708cdc13596','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 22 + 80?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"102","mistakes":[{"name":"multiplies","value":"1760","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 102.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'f925330ca76826b5e1c249b31a86df8a594d9ef25c45584fc0c48a880875bd0f','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 182?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2","7"],"options":["3","2","5","7"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(20,'173c0a843ea998be309df1874c018d861407a3aaf2f1ca3c29b4609ffb374f87','{"version":1,"title":"Add, then double","item":{"prompt":"Take 32 and 83.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"115","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"230","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 115 and 230.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'b1da7a41d3d977aaf43cbe58fd10a4bb7a5924c47c619913b98ec197adc51aa3','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 87 + 95?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"182","mistakes":[{"name":"multiplies","value":"8265","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 182.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'b5702d2a3987f91e7c68157dabfbef92c7e7bbb760a49ab30416dec87255eac5','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 98?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["7","2"],"options":["5","7","3","2"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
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
INSERT INTO "staged_tasks" VALUES(4,17,NULL,0);
CREATE TABLE tasks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	sitting_id INTEGER, 
	points TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	hints_seen INTEGER NOT NULL, 
	served_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_sitting_id FOREIGN KEY(sitting_id) REFERENCES sittings (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "tasks" VALUES(1,2,1,NULL,'1','',1,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(2,4,2,NULL,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(3,3,3,1,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(4,3,4,1,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(5,3,5,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(6,3,6,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(7,3,7,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(8,3,8,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(9,3,9,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(10,3,10,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(11,3,11,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(12,3,12,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(13,3,13,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(14,3,14,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(15,3,15,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(16,3,16,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(17,2,18,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(18,2,19,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(19,2,17,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(20,3,20,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(21,3,22,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(22,3,21,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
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
INSERT INTO "throttles" VALUES('eea8a7d4971fbd5d09af84c5da1cb121',14,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('e301ec473bc85e78b5aba9c2090fed23',12,'2027-03-01 12:01:00.000000');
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
INSERT INTO "variants" VALUES(1,'cf3b0fadaee6e35bc78905379aa6b455a76296dae0ad697b644da0f67db5a115','add','sums','check','{"a":93,"b":44}',1);
INSERT INTO "variants" VALUES(2,'05c1542902396ec39c53d9ced709e50801cb817eb64c8113b6b1f939b1e7e402','third','shares','check','{"n":234}',2);
INSERT INTO "variants" VALUES(3,'3d7b4ac172d583c35c7b1164047605fb96e52aabe86c487b7232abe399799208','sum-parity','sums','predict','{"a":32,"b":94}',4);
INSERT INTO "variants" VALUES(4,'51a82c65533b1a670f07daba93c135977161699024644a838a8137be2cf49de3','add','sums','check','{"a":45,"b":21}',3);
INSERT INTO "variants" VALUES(5,'06b58b91189d8a5f1e237892353660635456155168b54f9c508ab5d6f65a41f6','beta-mean-formula','beta-update','check','{"a":3,"b":3,"n":15,"story":["a training job finishes without diverging","run"]}',5);
INSERT INTO "variants" VALUES(6,'49ce035ca984815e72dd5764b3831c3e880d7db7fb2b87418cc282c78f5f3fe6','beta-next-success','beta-update','check','{"a":2,"b":6,"n":17,"s":3,"story":["a training job finishes without diverging","run"]}',6);
INSERT INTO "variants" VALUES(7,'e59babbaebe3164606aed29ba5fec7ba1af00cc7206a88b65cb21fc80778e537','beta-stronger-prior','beta-update','predict','{"outcome":"It rises","a":4,"b":1,"n":20,"c":5,"s":12,"story":["a code model''s solutions pass their unit tests","solution"]}',7);
INSERT INTO "variants" VALUES(8,'25ff8b0e1ec9422d2d8b045cd38659b04dc57318ff3f4f94bf36244422027933','beta-two-rates','beta-update','check','{"a":3,"b":4,"few":3,"many":27,"fails":3,"story":"code models"}',8);
INSERT INTO "variants" VALUES(9,'d922d7a78a347cdc70692870b943b256c69b46aa020be1cde09d1bcf7b0ea635','calibration-read-diagram','calibration','check','{"outcome":"Too high","frequency_0":{"fraction":"1/5"},"frequency_1":{"fraction":"3/5"},"frequency_2":{"fraction":"1/5"},"frequency_3":{"fraction":"2/5"},"frequency_4":{"fraction":"1"},"asked":2,"records":20,"story":"an email is spam"}',9);
INSERT INTO "variants" VALUES(10,'6ba05dba142d2fb76e7dc7d512da1ce6fcd626a5d8de7477095709ab049b4de0','calibration-useless-forecaster','calibration','check','{"size":50,"low":{"fraction":"3/10"},"high":{"fraction":"9/10"},"low_error":-0.1,"high_error":-0.05,"story":"a code patch will pass its tests"}',10);
INSERT INTO "variants" VALUES(11,'c5b8056961e83771a8f27204eeb5904600e95c92e7f0ed46263fa068ad88def2','conformal-interval','conformal','check','{"prediction":7,"n":8,"alpha":0.1,"tenths":[19,26,2,23,24,28,31,1],"story":["the score that a rater will give a reply","replies"]}',11);
INSERT INTO "variants" VALUES(12,'127f9db7e6f97dd4b891919fe0a43460eadc719af940abda1b038c268026bf90','conjugate-draw-posterior','conjugate-pairs','predict','{"outcome":"prior","variances":[{"fraction":"1"},{"fraction":"5/2"}],"prior_mean":8,"average":3,"story":"a new data mix"}',12);
INSERT INTO "variants" VALUES(13,'60ddb856c34d33588f04991e676c51ac3236c82441fd271ceadf83d4bd30f522','gp-draw-band','gaussian-process','predict','{"first":0.5,"gap":2.5,"seen":4.0,"mirrored":false,"left":{"fraction":"-1"},"right":{"fraction":"-1/4"},"length_scale":1.2,"noise_sd":0.1,"story":"a reward against a sampling setting"}',13);
INSERT INTO "variants" VALUES(14,'f77182193d4b57d864888463a8f0571eaba4590f85ed00a4144212f789ca03f0','loo-sketch-held-out','leave-one-out','predict','{"data":168,"log_scale":{"fraction":"-3/4"},"story":"predicts a reply''s rating"}',14);
INSERT INTO "variants" VALUES(15,'9911736e2a9cad129632a1c5bfcb6342b1598959ad9abdc5bd5a96acb243b49c','ridge-map-meets-mle','ridge-map','check','{"mle":4,"variance":4,"count":3,"meets":["no-penalty","flat","covers"],"misses":["both","fixed"],"story":["the change in a run''s validation loss","the change in its log learning rate"]}',15);
INSERT INTO "variants" VALUES(16,'ef650a8a949c99e2e4244b6df995b60f6c96695f1e9f6d5f06e119eedcf58d56','ucb-mark-next','bayesian-optimization','predict','{"beta":4,"case":85,"story":"You are tuning the data mix for a fine-tuning run to maximize its gain on a benchmark."}',16);
INSERT INTO "variants" VALUES(17,'46a88ffcccdcd0ebdd57e123569269de85f3b632dfed97812053310078976682','divisors','shares','check','{"half":91}',19);
INSERT INTO "variants" VALUES(18,'d512f79fbd57de60441657cb7d9141a748618c6427c1662bc9cb063ed6fe87e8','add','sums','check','{"a":22,"b":80}',18);
INSERT INTO "variants" VALUES(19,'f1e5d8db0a2ef686f9264d9a9e03575ffb661471750f427e7c09a60f6f36fcbc','add-then-double','sums','check','{"a":91,"b":98}',17);
INSERT INTO "variants" VALUES(20,'0ac377ed95e12e32ad7f0874a843eb4fead26e713dafdfea543d9494985e90ad','add','sums','check','{"a":87,"b":95}',21);
INSERT INTO "variants" VALUES(21,'96a044fc98efad3d3a5af175ac175eb0ad0ad546d99f52c8c757801acc9d36d1','divisors','shares','check','{"half":49}',22);
INSERT INTO "variants" VALUES(22,'a45390268e50e6db0e84ad2747ce56fbafbfaa8f89fa6eae44b74f2f25e0afa7','add-then-double','sums','check','{"a":32,"b":83}',20);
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
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('people',5);
INSERT INTO "sqlite_sequence" VALUES('classes',2);
INSERT INTO "sqlite_sequence" VALUES('faults',1);
INSERT INTO "sqlite_sequence" VALUES('snapshots',22);
INSERT INTO "sqlite_sequence" VALUES('variants',22);
INSERT INTO "sqlite_sequence" VALUES('tasks',22);
INSERT INTO "sqlite_sequence" VALUES('responses',22);
INSERT INTO "sqlite_sequence" VALUES('grades',26);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',4);
COMMIT;

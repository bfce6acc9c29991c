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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','VC2UTQGZ',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','BHSJTG3D',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "drafts" VALUES(20,'["2030"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "979dd906bed0:1", "confidence": "979dd906bed0:1"}');
INSERT INTO "drafts" VALUES(21,'["170", "340"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "7b2d7abc5797:1", "1": "7b2d7abc5797:1", "confidence": "7b2d7abc5797:1"}');
INSERT INTO "drafts" VALUES(22,'["2"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "ddc7c78bac74:1", "confidence": "ddc7c78bac74:1"}');
INSERT INTO "drafts" VALUES(23,'["125"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "d328988152c1:1", "confidence": "d328988152c1:1"}');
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
INSERT INTO "grades" VALUES(23,23,22,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(24,24,21,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(25,25,21,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(26,26,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(27,23,22,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(28,23,22,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(29,23,22,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(30,23,22,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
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
INSERT INTO "links" VALUES('7e78a098445726d489181f1ec9a158e9b45ab367787b6f75d215b44beb7a6604','reset',3,1,'2027-03-03 12:00:00.000000');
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
	extra_time_percent INTEGER NOT NULL, grants_extensions BOOLEAN DEFAULT 0 NOT NULL, own_sections_only BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (class_id, person_id), 
	CONSTRAINT fk_members_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,1,'instructor',1,'Teacher','','','','','',0,0,0);
INSERT INTO "members" VALUES(1,2,'student',1,'Ana','','','','','',0,0,0);
INSERT INTO "members" VALUES(1,3,'student',1,'Ben','','','','','',0,0,0);
INSERT INTO "members" VALUES(2,1,'instructor',1,'Teacher','','','','','',0,0,0);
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$ir9hSb6ZJ7+SpdL0tvhl1g$4paPoMykKINdilKbch/Yo0AdlfHLCrEw+UFKiR4Yj94','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"opens": null, "due": "2027-03-08T12:00:00Z", "access_code": "", "id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "count": 1, "points": "1"}], "instructions": "", "sections": [], "minutes": 30, "attempts": 1, "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,'2027-03-09 12:10:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'944',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'75',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(21, 39)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'[0.235, 0.453]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'(1 + S)/13',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'13/36',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'It stays the same',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'2/3',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,10,1,1,'29/34',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,10,1,2,'12',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,11,1,0,'4',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,11,1,1,'Too low',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,12,1,0,'(0, 0.1)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,12,1,1,'(0.2475, 0.195)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,13,1,0,'[-inf, inf]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,14,1,0,'Split the cases at random: 400 for training and 90 for calibration; Fit the model to the training cases; Find the absolute error on each calibration case; Let $q$ be the error of rank 87, counting from the smallest; For a new case, report the prediction $\pm\, q$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,15,1,0,'2, 0.36, 0.74',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,16,1,0,'(0.0001, 9.73), (0.000215443, 9.73), (0.000464159, 9.73), (0.001, 9.73), (0.00215443, 9.72), (0.00464159, 9.72), (0.01, 9.72), (0.0215443, 9.71), (0.0464159, 9.69), (0.1, 9.66), (0.215443, 9.58), (0.464159, 9.42), (1, 9.11), (2.15443, 8.54), (4.64159, 7.64), (10, 6.48), (21.5443, 5.31), (46.4159, 4.35), (100, 3.78), (215.443, 3.7), (464.159, 4.06), (1000, 4.8), (2154.43, 5.72), (4641.59, 6.59), (10000, 7.22), (21544.3, 7.61), (46415.9, 7.81), (100000, 7.91), (215443, 7.96), (464159, 7.98), (1e6, 7.99)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,17,1,0,'A ridge penalty $\lambda$, as $\lambda \to 0$; Prior $\mathcal{N}(0, \tau^2)$, as $\tau^2 \to \infty$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,18,1,0,'[[6.25, 4], [4, 20.25]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,18,1,1,'[[0.1832, -0.03618], [-0.03618, 0.05653]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,19,1,0,'0',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(23,20,1,0,'2030',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(24,21,1,0,'170',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(25,21,1,1,'340',0,NULL,'2027-03-01 12:00:00.000000');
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
INSERT INTO "results" VALUES(11,3,11,'calibration-read-diagram','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(12,3,12,'calibration-useless-forecaster','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(13,3,13,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(14,3,14,'conformal-procedure','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(15,3,15,'gp-draw-band','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(16,3,16,'loo-sketch-held-out','leave-one-out','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(17,3,17,'ridge-map-meets-mle','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(18,3,18,'ridge-posterior-covariance','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(19,3,19,'ucb-mark-next','bayesian-optimization','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(20,2,22,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(20,2,22,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(21,2,21,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(22,2,20,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('a4c58a24572f129043643861ffbc3d6034c116315cb8cfba870a2933a2797e1b',4,'2027-08-28 12:00:00.000000');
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
INSERT INTO "snapshots" VALUES(1,'b249b0ada2f20f37fdf97e47294f7b88dc8430d82c3899d10263040f48e5af33','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 59 + 16?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"75","mistakes":[{"name":"multiplies","value":"944","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 75.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'494f96fbce008097c2a4c61d3d598ff7560e4330f6272bd3a4168da1afe11662','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 875?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"875/3","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"2625","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'71caf302372929bc5c730e25b75e61b96115cac18c27edb8109e532938c06e2c','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 73 + 16 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"odd","options":["neither","odd","even"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 89.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(4,'8bd39e0b1b81efa6e4698ca48a9e01963f0fac0b15172b8e9a5aa20acc8ea602','{"version":1,"title":"Add, then double","item":{"prompt":"Take 62 and 92.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"154","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"308","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 154 and 308.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(5,'8bebbee0ce63d72e1e08d0db8cf734ae1d9208953badc9b6591db99a92421ffb','{"version":1,"title":"Any prior with this mean and this firmness","item":{"prompt":"You need a $\\mathrm{Beta}(a, b)$ prior for the share of seeds that sprout. Its mean must be 0.35. It must also be firm\nenough that, even if the first 10 seeds all sprout, the posterior mean is at most 0.45.\n\nGive any $a$ and $b$ that do both.","parts":[{"name":"answer","prompt":"","answer":{"kind":"satisfying","example":[["a","21"],["b","39"]],"conditions":["a > 0","b > 0","a/(a+b) = 7/20","(a+10)/(a+b+10) <= 9/20"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior-strength","value":{"kind":"satisfying","example":[["a","7/20"],["b","13/20"]],"conditions":["a > 0","b > 0","a/(a+b) = 7/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is right, but the prior is too weak. Scale both counts up together.","may_coincide":false},{"name":"swaps-counts","value":{"kind":"satisfying","example":[["a","39"],["b","21"]],"conditions":["a > 0","b > 0","b/(a+b) = 7/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is $a/(a+b)$: it is $a$ that counts the successes.","may_coincide":false},{"name":"odds-for-mean","value":{"kind":"satisfying","example":[["a","21"],["b","60"]],"conditions":["a > 0","b > 0","a/b = 7/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"$a/b$ is the odds. The mean is $a/(a+b)$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Write $s = a + b$ for the prior''s strength. The mean then fixes $a = 0.35 s$.","The posterior mean is $(a + 10)/(s + 10)$. Find how large $s$ must be, and take any larger value."],"solution":"With strength $s = a + b$, the mean fixes $a = 0.35 s$. After 10 successes you need\n\n$$\\frac{0.35 s + 10}{s + 10} \\le 0.45, \\quad \\text{so} \\quad\ns \\ge \\frac{10 \\times 0.55}{0.1} = 55$$\n\nAny such $s$ will do. For example, $s = 60$ gives $a = 21$ and $b = 39$. The mean says\nwhere a prior sits, and the strength says how many observations it takes to move it.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'1db31f6dc04503aa7e758fafe1bf673397f8bbca979811ec1b2ae9bd6ce92b73','{"version":1,"title":"Change your mind","item":{"prompt":"How often does a seed from this packet sprout? You expect about **14 in 20**, and you trust that as much as if you had watched\n20 seeds. The curve shows this belief. You are 90% sure that the true rate lies along the level line.\n\nNow you watch 30 seeds, and **3 of the 30** succeed.\n\nDraw the range that you should now be 90% sure of. A guess is fine.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":0.234546,"high":0.452804,"axis":"x","features":[{"measure":"centre","within":0.05,"weight":2.0,"feedback":""},{"measure":"width","factor":1.4,"weight":1.0,"feedback":""}],"start":[0.524203,0.85253],"axes":{"x":[0.0,1.0,false],"y":[0.0,7.5,false]},"mistakes":[{"name":"ignores-prior","value":[-0.00912871,0.209129],"feedback":"That trusts only the new seeds. What you believed before still counts, as much as 20 more.","may_coincide":false},{"name":"ignores-data","value":[0.524203,0.85253],"feedback":"That keeps your old belief, but the 30 new seeds count too.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Pool the 20 imagined seeds with the 30 real ones. What share of them all succeeded?","You know more than you did. Should the range be wider than before, or narrower?"],"solution":"Treat your old belief as 14 successes in 20 seeds, and add what you saw. Your new estimate is\n\n$$\\frac{14 + 3}{20 + 30} = 0.34$$\n\nIt rests on 50 seeds instead of 20, so the range narrows. It was 0.52 to 0.85, and is\nnow 0.23 to 0.45.\n\nThe belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the\nother is a Bayesian update.","figure":{"title":"Which success rates are believable?","x_label":"True success rate","y_label":"How believable","description":"Your belief is a hump, with its middle 90% from 0.52 to 0.85. What you saw is at 0.1.","x_range":[0.0,1.0],"y_range":[0.0,7.5],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Belief before","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,1.54814e-21,1.20546e-17,2.22878e-15,8.90777e-14,1.53766e-12,1.56041e-11,1.09729e-10,5.89851e-10,2.58222e-09,9.6127e-09,3.13825e-08,9.19184e-08,2.4575e-07,6.07841e-07,1.40577e-06,3.06612e-06,6.35125e-06,1.25674e-05,2.38701e-05,4.36991e-05,7.73783e-05,0.000132923,0.0002221,0.000361782,0.000575651,0.000896283,0.00136765,0.00204809,0.00301369,0.00436214,0.006217,0.00873227,0.0120973,0.0165416,0.0223401,0.0298171,0.0393512,0.0513781,0.066393,0.0849511,0.107667,0.135212,0.168305,0.20771,0.25422,0.308641,0.371779,0.444412,0.52727,0.621002,0.726149,0.843107,0.972095,1.11312,1.26593,1.43002,1.60453,1.78831,1.97983,2.1772,2.37818,2.58014,2.78015,2.97499,3.16116,3.33502,3.49281,3.63077,3.74524,3.83278,3.89029,3.91513,3.90525,3.85933,3.77685,3.65819,3.50471,3.31876,3.10371,2.86387,2.60439,2.33118,2.05066,1.76955,1.49464,1.2324,0.988781,0.768801,0.576324,0.413795,0.282087,0.180437,0.106513,0.0566306,0.026115,0.00980526,0.00266239,0.00040061,1.42853e-05,0.0],"faint":false},{"mark":"line","label":"Belief before","x":[0.524203,0.85253],"y":[0.895848,0.895848],"faint":false},{"mark":"rule","label":"What you saw","x":0.1,"y":null}]},"reveal":{"outcome":"You expected 0.7 and saw 0.1. Your new belief lands between the two, nearer to what you saw. It is also narrower, because you know more.","illustration":"beta-update-more-tries","settings":{"tries":30,"fraction":0.1,"a":14,"b":6},"before":{"pairs":[["tries",0]]},"marks":[{"mark":"line","label":"Belief after","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,8.01013e-19,3.79339e-14,1.79452e-11,1.28515e-09,3.2658e-08,4.30353e-07,3.60028e-06,2.15756e-05,0.000100119,0.000379379,0.0012192,0.00341711,0.00853146,0.0192891,0.040011,0.0769432,0.138355,0.23427,0.375744,0.573684,0.837316,1.17248,1.58002,2.05461,2.58413,3.14994,3.72791,4.29024,4.80783,5.2528,5.60108,5.83443,5.94197,5.92082,5.77603,5.51966,5.16938,4.74663,4.27466,3.77671,3.27431,2.78611,2.32704,1.90798,1.53575,1.2135,0.941255,0.716606,0.535422,0.392531,0.2823,0.199107,0.137676,0.0932963,0.0619323,0.0402539,0.0256036,0.0159272,0.00968343,0.00574981,0.00333164,0.00188216,0.00103566,0.000554464,0.000288473,0.000145661,7.12782e-05,3.37486e-05,1.54338e-05,6.80397e-06,2.88525e-06,1.17406e-06,4.57214e-07,1.6989e-07,6.00308e-08,2.00951e-08,6.34535e-09,1.88084e-09,5.20433e-10,1.33571e-10,3.15638e-11,6.80856e-12,1.32718e-12,2.31005e-13,3.53946e-14,4.6923e-15,5.26998e-16,4.88468e-17,3.61509e-18,2.04736e-19,8.3895e-21,2.30568e-22,3.82101e-24,3.26738e-26,1.13222e-28,1.06065e-31,1.2576e-35,3.43471e-41,9.40755e-51,0.0],"faint":false},{"mark":"line","label":"Belief after","x":[0.234546,0.452804],"y":[1.4403,1.4403],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(7,'ca95cb529044bee19388744c444b1a020d4a19c797b6bdf189935249cb703a98','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a model''s replies are valid JSON. Each request succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 2)$. You will observe 10 requests.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(1 + S)/13","variables":{"S":["0","10"]},"mistakes":[{"name":"ignores-prior","value":"S/10","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(0 + S)/11","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $10 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(1 + S,\\; 12 - S)$. Its counts always add up to 13, so\n\n$$\\text{mean} = \\frac{1 + S}{13}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(8,'8387417c78af22161c7aa3cbbe54c5820bbfeee898da59f1cf5e0de2daa7e4f3','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a model''s replies are valid JSON. Each request succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(8, 10)$. Of 18 requests, 5 succeed.\n\nWhat is the probability that the next request succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"13/36","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"5/18","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"4/9","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"6/17","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"13/41","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 5, to the first count and the failures, 13, to the second: the posterior is\n$\\mathrm{Beta}(13, 23)$. The chance of a success is its mean:\n\n$$\\frac{8 + 5}{8 + 10 + 18} \\approx 0.3611$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'7506f1439103fe86c880e6bb883d6e515842a3ef449a12e85dd144ca5694e6ba','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a code model''s solutions pass their unit tests. Each solution succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(2, 3)$. Of 20 solutions, 8 succeed.\n\nA colleague has the same data, but both of their prior counts are 2 times yours:\n$\\mathrm{Beta}(4, 6)$. On moving from your prior to theirs, what happens to the probability\nthat the next solution succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It stays the same","options":["It falls","It stays the same","It rises"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A stronger prior pulls the estimate toward its own mean, but here the estimate is already there.","may_coincide":false},{"name":"pulls-to-one-half","value":"It rises","feedback":"A stronger prior pulls the estimate toward its own mean, but here the estimate is already there.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{2}{5}$, is equal to the data''s fraction, $\\frac{2}{5}$.\n\n$$\\text{yours} = \\frac{2 + 8}{2 + 3 + 20} = 0.4$$\n\n$$\\text{theirs} = \\frac{4 + 8}{4 + 6 + 20} = 0.4$$","figure":null,"reveal":{"outcome":"It stays the same. The prior mean, $\\frac{2}{5}$, is equal to the data''s fraction, $\\frac{2}{5}$.","illustration":"beta-update-stronger","settings":{"factor":2,"a":2,"b":3,"n":20,"s":8}}}}');
INSERT INTO "snapshots" VALUES(10,'ba57b13ffd88173a1e7a2e682bb6f6bdb7915ace362c8a049a2dd1daa7fa5091','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two chatbots are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(3, 3)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $3$ | $3$ |\n| Old | $28$ | $26$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"2/3","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/2","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"29/34","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"13/14","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/2","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"12","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"11","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{3 + 3}{3 + 3 + 3} \\approx 0.6667$$\n\n$$\\text{old} = \\frac{3 + 26}{3 + 3 + 28} \\approx 0.8529$$\n\nThe new model has never failed, but 3 tests are too few to move it far from the prior: $0.667$\nis below $0.853$. After $m$ more passes, it is ahead if\n\n$$\\frac{6 + m}{9 + m} > 0.8529$$\n\nThe two sides are equal at $m = 11.4$, so it takes 12 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'61dad35eb62ee1d4d7010caced573d951ca42305a95aa461cc0c9ecd61063293','{"version":1,"title":"Reading a reliability diagram","item":{"prompt":"A model forecasts the probability that a code patch will pass its tests. Its reliability diagram groups the records by forecast. Each point shows how often the\nevent happened in one group. Every height is a multiple of $0.2$.\n\nLook at the group of 20 records with a forecast of $0.1$.","parts":[{"name":"events","prompt":"In how many of these records did the event happen?","answer":{"kind":"integer","key":"4","mistakes":[{"name":"forecast-for-frequency","value":"2","feedback":"That is how many the forecast promised. The point''s height shows what really happened.","may_coincide":false}]},"weight":"1","carried":null},{"name":"side","prompt":"Was the forecast for this group too high or too low?","answer":{"kind":"choice","key":"Too low","options":["Too high","Too low"],"shuffle":false,"mistakes":[{"name":"swaps-axes","value":"Too high","feedback":"The point is above the diagonal, so the event happened more often than the model said.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Find $0.1$ on the horizontal axis, and read the height of the point above it.","That height is the share of the group''s records in which the event happened."],"solution":"At a forecast of $0.1$, the point''s height is $0.2$. So the event happened in\n$0.2 \\times 20 = 4$ records, where the forecast promised about 2.\n\nThe forecast was too low. A point below the diagonal means a forecast that is too high, and a point\nabove it means one that is too low.","figure":{"title":"Reliability diagram","x_label":"Forecast","y_label":"Observed frequency","description":"The observed frequency is 0.2 at a forecast of 0.1; 0.6 at a forecast of 0.3; 0.6 at a forecast of 0.5; 0.6 at a forecast of 0.7; 0.8 at a forecast of 0.9.","x_range":[0.0,1.0],"y_range":[-0.04,1.04],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Perfect calibration","x":[0.0,1.0],"y":[0.0,1.0],"faint":false},{"mark":"points","label":"The model","x":[0.1,0.3,0.5,0.7,0.9],"y":[0.2,0.6,0.6,0.6,0.8],"highlight":true}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'420d00a9fcda57b1b51867b498753713fed96c1aeb747bc2961a7da94fbf026f','{"version":1,"title":"Is a calibrated forecaster a good one?","item":{"prompt":"Two models, A and B, forecast the probability that a user will accept its suggestion. They are tested on the same two\ngroups of records.\n\n| Group | Records | Events | A says | B says |\n| --- | --- | --- | --- | --- |\n| First | $100$ | $20$ | $0.45$ | $0.1$ |\n| Second | $100$ | $70$ | $0.45$ | $0.6$ |\n\nFor a model''s expected calibration error (ECE), records share a bin when it gives them the same forecast.\nIts Brier score is the mean squared difference between forecast and outcome (1 for an event, 0 for none).","parts":[{"name":"ece","prompt":"Give the ECE of A and of B, in that order.","answer":{"kind":"vector","keys":["0","1/10"],"rtol":"1/100","atol":"0","mistakes":[{"name":"splits-equal-forecasts","value":["1/4","1/10"],"feedback":"A gives every record the same forecast, so they all share one bin. Its ECE does not see the two groups.","may_coincide":false},{"name":"error-for-gap","value":["99/200","1/10"],"feedback":"A gives every record the same forecast, so they all share one bin. Compare the forecast with that bin''s frequency, not with each outcome.","may_coincide":false}]},"weight":"1","carried":null},{"name":"brier","prompt":"Give the Brier score of A and of B, in that order.","answer":{"kind":"vector","keys":["99/400","39/200"],"rtol":"1/100","atol":"0","mistakes":[{"name":"frequency-for-outcome","value":["1/16","1/100"],"feedback":"The Brier score compares a forecast with each outcome, 0 or 1, and not with a group''s frequency.","may_coincide":false},{"name":"calibrated-means-perfect","value":["0","39/200"],"feedback":"A is right on average, but it misses every single outcome.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A has one bin, and B has two. The ECE averages the bins'' gaps between forecast and observed frequency.","With a forecast $p$, an event has a squared error of $(1 - p)^2$, and any other record has $p^2$."],"solution":"The event happened in a share $0.45$ of all the records. That is exactly A''s forecast, so A''s ECE\nis 0. B''s two bins are equally large, so its ECE is\n\n$$\\frac{|0.2 - 0.1| + |0.7 - 0.6|}{2} = 0.1$$\n\nA''s Brier score is\n$0.45 \\times 0.55^2 + 0.55 \\times 0.45^2 = 0.2475$. B''s\nsquared errors add up to $20 \\times 0.9^2 + 80 \\times 0.1^2 + 70 \\times 0.4^2 + 30 \\times 0.6^2 = 39$, so its score is\n\n$$\\frac{39}{200} = 0.195$$\n\nA is perfectly calibrated, and yet useless for telling one record from another. B has the worse ECE but the\nbetter Brier score, because it separates the groups. Never judge a forecaster by calibration alone.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'8583c008d9271a9f7bf55b10e06046ccd850dc6a81bcd3e20b817418aad7d65d','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts a server''s latency on a request. To calibrate it, you record its absolute residuals on 6 held-out requests, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.1$. The residuals are $0.9$, $1.5$, $1.1$, $1$, $2.7$, $0.2$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $5$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"-inf","high":"inf","rtol":"0","atol":"1/100","mistakes":[{"name":"caps-the-rank","value":["23/10","77/10"],"feedback":"A new residual would exceed even the largest known one more often than your miss rate allows.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 7 places among the 6 known ones, so rank $k$ covers it with probability $k / 7$. That must reach $0.9$, so round up:\n\n$$k = \\lceil 7 \\times 0.9 \\rceil = \\lceil 6.3 \\rceil = 7$$\n\nThere are only 6 residuals, so none is wide enough and the interval is the whole line:\n\n$$5 \\pm \\infty = (-\\infty,\\; \\infty)$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'c5e1400c84a23a54f3507b06940007b1b9ea558d662076163eb9f14ee7b6d598','{"version":1,"title":"The steps of a split conformal interval","item":{"prompt":"You have 490 labelled cases, and want an interval for the price of a house that covers a new\ncase with probability at least 95%, whatever the model.\n\nWhich steps give a split conformal interval, and in what order?","parts":[{"name":"answer","prompt":"","answer":{"kind":"ordering","steps":[["Split the cases at random: 400 for training and 90 for calibration"],["Fit the model to the training cases"],["Find the absolute error on each calibration case"],["Let $q$ be the error of rank 87, counting from the smallest"],["For a new case, report the prediction $\\pm\\, q$"]],"distractors":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 86, counting from the smallest"],"_shown":["Find the absolute error on each calibration case","Find the absolute error on each training case","For a new case, report the prediction $\\pm\\, q$","Split the cases at random: 400 for training and 90 for calibration","Let $q$ be the error of rank 87, counting from the smallest","Fit the model to all the cases","Fit the model to the training cases","Let $q$ be the error of rank 86, counting from the smallest"],"mistakes":[{"name":"calibrates-on-training","value":["Find the absolute error on each training case"],"feedback":"The model has seen those cases, so their errors are too small.","may_coincide":false},{"name":"omits-the-new-case","value":["Let $q$ be the error of rank 86, counting from the smallest"],"feedback":"The new case is ranked too, so the rank comes from $n + 1$.","may_coincide":false},{"name":"fits-on-calibration","value":["Fit the model to all the cases"],"feedback":"Calibration cases must be as unseen by the model as a new case is.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The guarantee needs the model to treat the calibration cases just as it treats a new one.","With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up."],"solution":"Split first, and fit to the training cases alone. The 90 calibration errors and a new case''s error are then\nexchangeable, so the new one is equally likely to have any of the 91 ranks. Errors on cases that the\nmodel was fitted to would be too small.\n\nThe rank is $\\lceil 91 \\times 0.95 \\rceil = 87$, which covers with probability\n$87/91 \\approx 0.9560$. Rank 86 would cover with probability\n$86/91 \\approx 0.9451$, which is too little.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'fed26f1aa7f02d896bf2bae8fe9ece3e9dd0c526049fd93acf1429dbf91937ea','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process describes a reward against a sampling setting. Before any data, its grey band of two standard\ndeviations reaches 2 either side of 0. Its length-scale is 1.2: the curve''s values\nstay alike over about that distance. You then make four observations, each with noise of standard\ndeviation 0.2.\n\nThe line is the new mean. How wide is the band round it now? Draw it at the three places.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[1.0,6.5,8.0],"around":[-2.38894e-05,-0.966725,0.0257103],"y":[2.0,0.360559,0.739732],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | Setting | Reach |\n| --- | --- | --- |\n| Far away | $1$ | $2.00$ |\n| At an observation | $6.5$ | $0.36$ |\n| In the gap | $8$ | $0.74$ |\n\n\nAt an observation that is a little under twice the noise. In the gap, the observations on both sides still\nhelp. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 6.5, 7, 9, 9.5.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[-3.65551e-07,-7.69676e-07,-1.58978e-06,-3.22136e-06,-6.40348e-06,-1.24874e-05,-2.38894e-05,-4.48357e-05,-8.25525e-05,-0.000149117,-0.00026425,-0.000459412,-0.000783592,-0.00131124,-0.00215269,-0.0034673,-0.00547919,-0.00849492,-0.0129218,-0.0192845,-0.0282369,-0.0405649,-0.0571751,-0.0790646,-0.107268,-0.142778,-0.186441,-0.238831,-0.300107,-0.369879,-0.447083,-0.52989,-0.615681,-0.701082,-0.78208,-0.854227,-0.912912,-0.953691,-0.972643,-0.966725,-0.934089,-0.874323,-0.788599,-0.679696,-0.5519,-0.410769,-0.262795,-0.114967,0.0257103,0.152724,0.260523,0.344918,0.403367,0.435117,0.441192,0.424216,0.388103,0.337649,0.278059,0.214485,0.151602],"faint":false},{"mark":"points","label":"Observations","x":[6.5,7.0,9.0,9.5],"y":[-1.0,-0.8,0.5,0.3],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1.2,"noise_sd":0.2,"x":[6.5,7.0,9.0,9.5],"y":[-1.0,-0.8,0.5,0.3]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.00001,-2.00001,-2.00002,-2.00004,-2.00008,-2.00015,-2.00026,-2.00046,-2.00078,-2.0013,-2.00213,-2.00342,-2.00537,-2.00825,-2.01238,-2.01812,-2.02586,-2.0359,-2.0484,-2.06319,-2.0797,-2.09677,-2.11261,-2.12482,-2.13052,-2.12661,-2.11011,-2.07859,-2.03047,-1.9653,-1.8838,-1.78778,-1.67983,-1.5633,-1.44291,-1.32728,-1.23272,-1.1751,-1.1455,-1.11986,-1.08208,-1.0245,-0.943822,-0.839603,-0.714021,-0.571912,-0.420505,-0.268809,-0.126813,-0.00504587,0.0842926,0.123434,0.0894692,-0.0229099,-0.192203,-0.395119,-0.615313],"high":[2.0,2.0,2.0,2.0,1.99999,1.99999,1.99998,1.99996,1.99992,1.99985,1.99974,1.99954,1.99921,1.99868,1.99783,1.99649,1.99441,1.99126,1.98653,1.97955,1.96939,1.95477,1.93405,1.90506,1.86517,1.81121,1.73973,1.64716,1.53031,1.38685,1.21594,1.01881,0.799104,0.563133,0.319644,0.0793228,-0.145997,-0.344087,-0.50238,-0.606166,-0.635455,-0.573541,-0.431699,-0.239533,-0.0217205,0.202958,0.418233,0.609669,0.765442,0.87736,0.94155,0.958645,0.933546,0.875281,0.798092,0.724997,0.686737,0.698207,0.748321,0.824089,0.918517]}]}}}');
INSERT INTO "snapshots" VALUES(16,'17147dfb05ba121e81f0057872b312ad4ad9604d4cd6bf177a85de442e32905d','{"version":1,"title":"Sketch the held-out error","item":{"prompt":"A linear model predicts a prompt''s difficulty from 32 features, and is fitted to only 40 simulated\nexamples. A ridge penalty $\\lambda$ shrinks its weights toward 0. The figure shows its error on the examples\nthat it was fitted to.\n\nNow leave each example out in turn, and predict it from the rest. Sketch that **held-out error** across\nthe whole figure. Its shape counts, and where it is lowest, but not its exact height.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"given":0,"y":[9.72563,9.72555,9.72538,9.72501,9.72421,9.72249,9.71879,9.71084,9.69378,9.65736,9.58043,9.42143,9.10703,8.53577,7.63694,6.48382,5.30682,4.34824,3.78209,3.69523,4.06431,4.79514,5.72067,6.59127,7.22446,7.60503,7.8078,7.90871,7.95716,7.98001,7.9907],"features":[{"measure":"height","above":[[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],[0.836599,0.836599,0.836599,0.836599,0.836599,0.836599,0.836599,0.836599,0.836599,0.8366,0.836605,0.836629,0.836733,0.837172,0.838847,0.844438,0.860513,0.902168,1.00372,1.23313,1.69646,2.52164,3.76583,5.23428,6.22446,6.60503,6.8078,6.90871,6.95716,6.98001,6.9907]],"weight":1.0,"feedback":"Unseen examples are harder than fitted ones."},{"measure":"shape","weight":1.0,"feedback":""},{"measure":"dip","factor":10.0,"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0001,1000000.0,true],"y":[0.0,12.0,false]},"mistakes":[{"name":"held-out-follows-training","value":[1.8366,1.8366,1.8366,1.8366,1.8366,1.8366,1.8366,1.8366,1.8366,1.8366,1.83661,1.83663,1.83673,1.83717,1.83885,1.84444,1.86051,1.90217,2.00372,2.23313,2.69646,3.52164,4.76583,6.23428,7.54058,8.44619,8.97162,9.2452,9.37955,9.44361,9.47372],"feedback":"With almost no penalty the model fits the noise. That lowers the training error, but it raises the held-out error.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With almost no penalty, 32 weights can fit the noise in 40 examples. Does that help?","The best penalty gives up a little of the fit to the training examples, but not much."],"solution":"With a tiny penalty the model **overfits**: it follows the noise, and predicts new examples badly. With a\nhuge one it **underfits**: it predicts 0 for everything, and the two errors meet. The best penalty lies\nbetween, about where the training error starts to climb.\n\n\n| Penalty | Training error | Held-out error |\n| --- | --- | --- |\n| $0.0001$ | $0.3$ | $9.7$ |\n| $220$ | $0.7$ | $3.7$ |\n| $1000000$ | $8.0$ | $8.0$ |","figure":{"title":"Error against the penalty","x_label":"Penalty \u03bb","y_label":"Mean squared error","description":"Training error is level at 0.3, starts to climb near \u03bb = 2.2e+02, is halfway up near 4.6e+03, and ends at 8.0.","x_range":[0.0001,1000000.0],"y_range":[0.0,12.0],"log_x":true,"log_y":false,"marks":[{"mark":"line","label":"Training error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[0.336599,0.336599,0.336599,0.336599,0.336599,0.336599,0.336599,0.336599,0.336599,0.3366,0.336605,0.336629,0.336733,0.337172,0.338847,0.344438,0.360513,0.402168,0.503715,0.733129,1.19646,2.02164,3.26583,4.73428,6.04058,6.94619,7.47162,7.7452,7.87955,7.94361,7.97372],"faint":false}]},"reveal":{"outcome":"The held-out error falls and then rises. It is lowest near $\\lambda = 220$, which the training error would never choose.","illustration":null,"settings":{},"marks":[{"mark":"line","label":"Held-out error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[9.72563,9.72555,9.72538,9.72501,9.72421,9.72249,9.71879,9.71084,9.69378,9.65736,9.58043,9.42143,9.10703,8.53577,7.63694,6.48382,5.30682,4.34824,3.78209,3.69523,4.06431,4.79514,5.72067,6.59127,7.22446,7.60503,7.8078,7.90871,7.95716,7.98001,7.9907],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(17,'b21d0eae427260f368973e45ddd56769d024eb9ca21d1dab15830aaa2b0ca426','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict a model''s gain on a benchmark, $y$, from its extra training data, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 4. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A ridge penalty $\\lambda$, as $\\lambda \\to 0$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$"],"options":["Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$","A ridge penalty $\\lambda$, as $\\lambda \\to 0$","A uniform prior from 0 to 3","A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$"],"shuffle":true,"mistakes":[{"name":"overlooks-prior-pull","value":"A uniform prior from 0 to 3","feedback":"A uniform prior from 0 to 3: this does not give the MLE. The MAP stops at the edge of the range, short of the MLE.","may_coincide":false},{"name":"overlooks-prior-pull","value":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: this does not give the MLE. The MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$: this does not give the MLE. The data lose all their weight, and the MAP goes to 0.","may_coincide":false},{"name":"prior-always-pulls","value":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$: this gives the MLE too. The penalty $\\sigma^2 / \\tau^2$ goes to 0.","may_coincide":false},{"name":"prior-always-pulls","value":"A ridge penalty $\\lambda$, as $\\lambda \\to 0$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to 0$: this gives the MLE too. Only the squared error is left.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$: **yes**. The penalty $\\sigma^2 / \\tau^2$ goes to 0.\n- A ridge penalty $\\lambda$, as $\\lambda \\to 0$: **yes**. Only the squared error is left.\n- A uniform prior from 0 to 3: **no**. The MAP stops at the edge of the range, short of the MLE.\n- A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: **no**. The MAP goes to 0.\n- Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$: **no**. The data lose all their weight, and the MAP goes to 0.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'8d7cb6534a5b396100ca37a05c4d7544904f72f0da108e38e488117065e336f0','{"version":1,"title":"The posterior covariance of an intercept and a slope","item":{"prompt":"An analyst models the change in sales $y$ against the change in price $x$. The model is $y = a + bx$ plus normal noise of variance 0.5. Before any\ndata, $a$ and $b$ are independent and normal, each with mean 0 and variance 4.\n\nOne $y$ is then observed at each of $x = -1$, $0$ and $3$. Take the coefficients in the\norder $(a, b)$.","parts":[{"name":"precision","prompt":"What is their posterior precision matrix?","answer":{"kind":"matrix","rows":[["25/4","4"],["4","81/4"]],"by_entry":true,"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":[["6","4"],["4","20"]],"feedback":"The prior adds its precision too.","may_coincide":false},{"name":"variance-for-precision","value":[["10","4"],["4","24"]],"feedback":"The diagonal gains the prior''s precision, which is 1 over its variance.","may_coincide":false},{"name":"ignores-noise","value":[["13/4","2"],["2","41/4"]],"feedback":"Noisier data add less precision.","may_coincide":false}]},"weight":"1","carried":null},{"name":"covariance","prompt":"What is their posterior covariance matrix?","answer":{"kind":"matrix","rows":[["324/1769","-64/1769"],["-64/1769","100/1769"]],"by_entry":false,"rtol":"1/100","atol":"0","mistakes":[{"name":"inverts-each-entry","value":[["4/25","1/4"],["1/4","4/81"]],"feedback":"A matrix is not inverted entry by entry.","may_coincide":false},{"name":"keeps-off-diagonal-sign","value":[["324/1769","64/1769"],["64/1769","100/1769"]],"feedback":"In the inverse of a $2 \\times 2$ matrix, the entries off the diagonal change sign.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Precisions add. The data''s is $X^\\top X / \\sigma^2$, where each row of $X$ is $(1, x)$.","The prior''s precision is diagonal. The covariance is the inverse of the sum."],"solution":"Each row of $X$ is $(1, x)$, so $X^\\top X$ holds $n$, $\\sum x$ and $\\sum x^2$. The precision is the data''s\nplus the prior''s:\n\n$$\\frac{1}{0.5} \\begin{pmatrix}3 & 2 \\\\ 2 & 10\\end{pmatrix} + \\frac{1}{4} I = \\begin{pmatrix}6.25 & 4 \\\\ 4 & 20.25\\end{pmatrix}$$\n\nIts determinant is $\\frac{1769}{16}$, and its inverse is the covariance:\n\n$$\\frac{16}{1769} \\begin{pmatrix}20.25 & -4 \\\\ -4 & 6.25\\end{pmatrix} \\approx \\begin{pmatrix}0.1832 & -0.03618 \\\\ -0.03618 & 0.05653\\end{pmatrix}$$\n\nNo $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of\nthe $x$ values is above 0, so a steeper line needs a\nlower intercept, and the covariance of $a$ and $b$ is\nnegative.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'6136fb6ae8ed67d21a7d598c621dccbb3356e949702cae58b4c22809524de857','{"version":1,"title":"Mark the next trial","item":{"prompt":"You are tuning a retrieval system''s passage length to maximize a rating of its answers. The figure shows your trials so far. The line is the result that a Gaussian process\nexpects at each setting, and the band reaches one standard deviation (sd) either side.\n\nThe upper confidence bound rule tries next the setting with the highest score. With $\\beta = 4$, the\nscore is the mean plus $\\sqrt{\\beta} = 2$ standard deviations. Mark the setting that it tries.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":0.0,"among":[],"axis":"x","features":[{"measure":"score","share":0.9,"of":[[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],[1.90161,1.87555,1.84347,1.80428,1.75679,1.69975,1.63192,1.55211,1.45925,1.35252,1.23133,1.0955,0.945237,0.781241,0.604678,0.417198,0.220897,0.0182627,-0.18789,-0.394358,-0.579942,-0.399729,-0.199165,0.000225539,0.194868,0.381529,0.55725,0.719404,0.865739,0.99441,1.10398,1.19343,1.26207,1.30962,1.33608,1.34178,1.32738,1.29389,1.24269,1.17561,1.09493,1.00342,0.904324,0.801307,0.698351,0.59962,0.50927,0.431241,0.369066,0.325934,0.320086,0.487913,0.647427,0.777431,0.87432,0.936511,0.964321,0.960007,0.927757,0.873983,0.819746,0.840285,0.859919,0.864295,0.854063,0.831912,0.801845,0.768777,0.73816,0.716043,0.72027,0.808649,0.918214,1.02761,1.12781,1.21102,1.27064,1.3017,1.30126,1.26911,1.21961,1.21131,1.18492,1.12404,1.02687,0.894607,0.730924,0.541678,0.334635,0.1195,-0.0797746,-0.179206,-0.24752,-0.301292,-0.34462,-0.381522,-0.416066,-0.452078,-0.492821,-0.540453,-0.580031]],"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0,10.0,false],"y":[-2.0,4.5,false]},"mistakes":[{"name":"takes-best-mean","value":7.9,"feedback":"The mean is high there, but the band is narrow, so the bonus for exploring is small.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A setting can score well by being promising, by being unknown, or by some of each.","Picture the band 2 times as wide. Where is its upper edge highest?"],"solution":"The score is the upper edge of a band 2 times as wide as the one shown. Here is its highest point,\nand then the setting with the highest mean.\n\n\n| Setting | Mean | Sd | Score |\n| --- | --- | --- | --- |\n| $0$ | $-0.08$ | $0.99$ | $1.90$ |\n| $7.9$ | $1.21$ | $0.03$ | $1.27$ |","figure":{"title":"What the trials so far suggest","x_label":"Setting x","y_label":"Result","description":"The mean and its standard deviation at each x. 0: -0.1 \u00b1 1.0; 0.5: -0.2 \u00b1 0.9; 1: -0.4 \u00b1 0.8; 1.5: -0.5 \u00b1 0.5; 2: -0.6 \u00b1 0.0; 2.5: -0.6 \u00b1 0.5; 3: -0.5 \u00b1 0.8; 3.5: -0.4 \u00b1 0.9; 4: -0.3 \u00b1 0.7; 4.5: -0.1 \u00b1 0.4; 5: 0.3 \u00b1 0.0; 5.5: 0.7 \u00b1 0.1; 6: 0.8 \u00b1 0.0; 6.5: 0.7 \u00b1 0.1; 7: 0.7 \u00b1 0.0; 7.5: 1.0 \u00b1 0.1; 8: 1.2 \u00b1 0.0; 8.5: 0.7 \u00b1 0.1; 9: -0.1 \u00b1 0.0; 9.5: -0.6 \u00b1 0.1; 10: -0.6 \u00b1 0.0.","x_range":[0.0,10.0],"y_range":[-2.0,4.5],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"low":[-1.07078,-1.08359,-1.09719,-1.11115,-1.12491,-1.13773,-1.14875,-1.15698,-1.16132,-1.16063,-1.15378,-1.13965,-1.11727,-1.08583,-1.04473,-0.993662,-0.932627,-0.861954,-0.782331,-0.694869,-0.60994,-0.700057,-0.792841,-0.878148,-0.955062,-1.02305,-1.08185,-1.13149,-1.17216,-1.20421,-1.22802,-1.24398,-1.25232,-1.25314,-1.24627,-1.23127,-1.20746,-1.17394,-1.12965,-1.07349,-1.00445,-0.921762,-0.82502,-0.714339,-0.590462,-0.454841,-0.309673,-0.157885,-0.00308128,0.150444,0.290089,0.343548,0.397285,0.457225,0.520653,0.584329,0.644871,0.699021,0.743879,0.776906,0.789752,0.748422,0.695636,0.644403,0.600787,0.569929,0.555904,0.561428,0.587596,0.633479,0.690277,0.727126,0.771512,0.828285,0.894649,0.966198,1.03748,1.10238,1.15455,1.18759,1.18961,1.12874,1.03435,0.916682,0.780911,0.632606,0.477627,0.321763,0.170333,0.0276259,-0.109769,-0.2763,-0.431439,-0.562347,-0.664171,-0.733839,-0.769898,-0.772467,-0.743138,-0.684941,-0.610028],"high":[0.910813,0.889171,0.863254,0.832473,0.796225,0.753924,0.705029,0.649079,0.58573,0.514799,0.436294,0.350447,0.257734,0.158885,0.054876,-0.0530887,-0.163611,-0.275143,-0.386037,-0.494528,-0.589941,-0.499839,-0.397057,-0.292566,-0.188442,-0.086663,0.0108821,0.102439,0.186439,0.261538,0.326648,0.380958,0.423942,0.455367,0.475298,0.484098,0.482434,0.471279,0.451911,0.42591,0.395134,0.361691,0.327876,0.296092,0.268747,0.248133,0.236289,0.234866,0.245017,0.267437,0.310087,0.439791,0.564046,0.670696,0.756431,0.819117,0.857838,0.873012,0.866464,0.841624,0.809748,0.809664,0.805158,0.790998,0.769638,0.744584,0.719865,0.699661,0.687972,0.688521,0.710273,0.781475,0.869313,0.961167,1.05009,1.12941,1.19292,1.23526,1.25235,1.24194,1.20961,1.18379,1.13473,1.05492,0.944882,0.807273,0.646492,0.468373,0.279868,0.0888755,-0.0897727,-0.211571,-0.308826,-0.38831,-0.451137,-0.498961,-0.53401,-0.558875,-0.57626,-0.588616,-0.59003]},{"mark":"line","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[-0.0799855,-0.0972087,-0.116965,-0.139338,-0.16434,-0.191902,-0.22186,-0.253949,-0.287794,-0.322918,-0.358742,-0.394602,-0.429769,-0.463471,-0.494926,-0.523376,-0.548119,-0.568549,-0.584184,-0.594699,-0.599941,-0.599948,-0.594949,-0.585357,-0.571752,-0.554855,-0.535486,-0.514526,-0.492862,-0.471335,-0.450687,-0.431509,-0.414191,-0.398887,-0.385484,-0.373585,-0.362513,-0.35133,-0.338867,-0.323788,-0.304658,-0.280035,-0.248572,-0.209123,-0.160857,-0.103354,-0.036692,0.0384902,0.120968,0.208941,0.300088,0.391669,0.480666,0.56396,0.638542,0.701723,0.751354,0.786016,0.805172,0.809265,0.79975,0.779043,0.750397,0.7177,0.685213,0.657257,0.637884,0.630545,0.637784,0.661,0.700275,0.7543,0.820412,0.894726,0.972371,1.04781,1.1152,1.16882,1.20345,1.21476,1.19961,1.15626,1.08454,0.985802,0.862896,0.719939,0.562059,0.395068,0.225101,0.0582507,-0.0997709,-0.243936,-0.370132,-0.475329,-0.557654,-0.6164,-0.651954,-0.665671,-0.659699,-0.636778,-0.600029],"faint":false},{"mark":"points","label":"Trials","x":[2.0,5.0,6.0,7.0,8.0,9.0,10.0],"y":[-0.6,0.3,0.8,0.7,1.2,-0.1,-0.6],"highlight":false}]},"reveal":{"outcome":"It tries $x = 0$. The mean is lower there, but the bonus for doubt is large.","illustration":"bayesian-optimization-next","settings":{"beta":4,"x":[2.0,5.0,6.0,7.0,8.0,9.0,10.0],"y":[-0.6,0.3,0.8,0.7,1.2,-0.1,-0.6]},"marks":[{"mark":"line","label":"Score","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[1.90161,1.87555,1.84347,1.80428,1.75679,1.69975,1.63192,1.55211,1.45925,1.35252,1.23133,1.0955,0.945237,0.781241,0.604678,0.417198,0.220897,0.0182627,-0.18789,-0.394358,-0.579942,-0.399729,-0.199165,0.000225539,0.194868,0.381529,0.55725,0.719404,0.865739,0.99441,1.10398,1.19343,1.26207,1.30962,1.33608,1.34178,1.32738,1.29389,1.24269,1.17561,1.09493,1.00342,0.904324,0.801307,0.698351,0.59962,0.50927,0.431241,0.369066,0.325934,0.320086,0.487913,0.647427,0.777431,0.87432,0.936511,0.964321,0.960007,0.927757,0.873983,0.819746,0.840285,0.859919,0.864295,0.854063,0.831912,0.801845,0.768777,0.73816,0.716043,0.72027,0.808649,0.918214,1.02761,1.12781,1.21102,1.27064,1.3017,1.30126,1.26911,1.21961,1.21131,1.18492,1.12404,1.02687,0.894607,0.730924,0.541678,0.334635,0.1195,-0.0797746,-0.179206,-0.24752,-0.301292,-0.34462,-0.381522,-0.416066,-0.452078,-0.492821,-0.540453,-0.580031],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(20,'13cb38afda04531703ccf9caf7b782063adc802eedfd168e793ade8b1c8e06de','{"version":1,"title":"Add, then double","item":{"prompt":"Take 86 and 84.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"170","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"340","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 170 and 340.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'88c54bb8c794707f0a8fe93ded28d1d4e918fb8b602b111efa7ae9e56b72992c','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 142?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["3","2","7","5"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'b80e4aaea8cfa3c253236185b1e7a1e5117fa17d074fa31295e7fbbd301160d2','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 35 + 58?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"93","mistakes":[{"name":"multiplies","value":"2030","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 93.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(23,'7e360188e8b4ae133fd5062918b85d9eb699f1e08cc70d5d748b080a2f5e3fb1','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 60?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["5","3","2"],"options":["7","5","3","2"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(24,'9d01749f9da511c9d34fd5835afbe94993a2f60f8302bd423571fb9378799d39','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 67 + 58?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"125","mistakes":[{"name":"multiplies","value":"3886","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 125.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(25,'c9893d775246c8e6cdb1bcd85cb4ad30488cb3e139d8077074f7aeacbbf57664','{"version":1,"title":"Add, then double","item":{"prompt":"Take 36 and 82.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"118","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"236","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 118 and 236.","figure":null,"reveal":null}}');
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
INSERT INTO "tasks" VALUES(17,3,17,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(18,3,18,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(19,3,19,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(20,2,22,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(21,2,21,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(22,2,20,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(23,3,24,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(24,3,25,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(25,3,23,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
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
INSERT INTO "variants" VALUES(1,'a79d893810e7de3d66790056c9701255f103642703b0e57197624cc36e0a202a','add','sums','check','{"a":59,"b":16}',1);
INSERT INTO "variants" VALUES(2,'2393d53d8f1329ebb8f01fb1f55b321a00240127a914e9cf1e132ffa3be8f5fa','third','shares','check','{"n":875}',2);
INSERT INTO "variants" VALUES(3,'a0d82a4a01308c6ff811cd7c6a048e844859a76aff91be4b1894df406ffbbac9','sum-parity','sums','predict','{"a":73,"b":16}',3);
INSERT INTO "variants" VALUES(4,'c43022242e824a212cf047890e5e044d40f44a068fa07ea1cd5b93484425e789','add-then-double','sums','check','{"a":62,"b":92}',4);
INSERT INTO "variants" VALUES(5,'910009f04e473bdf39d340e7619bda1c338d30357cd728c985415ba7a6f673a8','beta-design-a-prior','beta-update','check','{"mean":{"fraction":"7/20"},"run":10,"rise":{"fraction":"1/10"},"story":["the share of seeds that sprout","seeds","sprout"]}',5);
INSERT INTO "variants" VALUES(6,'d0f6d12e1dc078a5772a3220b323888cecbe1218f5243d0b87d2a57f6c62528e','beta-draw-belief','beta-update','predict','{"worth":20,"tries":30,"tenths_expected":7,"tenths_seen":1,"story":["does a seed from this packet sprout","seeds"]}',6);
INSERT INTO "variants" VALUES(7,'d82b675fd711584675a5e5cd28eaaf1973b379da6165f71f99b0d9e0d86e1852','beta-mean-formula','beta-update','check','{"a":1,"b":2,"n":10,"story":["a model''s replies are valid JSON","request"]}',7);
INSERT INTO "variants" VALUES(8,'08679dc42b09d228319e26f48adb33729079d9bd37aa8f9c2fb4d88430724df7','beta-next-success','beta-update','check','{"a":8,"b":10,"n":18,"s":5,"story":["a model''s replies are valid JSON","request"]}',8);
INSERT INTO "variants" VALUES(9,'030cef30729febec3484ddac1b6f4bbe16430f669603c356f76724629ea83587','beta-stronger-prior','beta-update','predict','{"outcome":"It stays the same","a":2,"b":3,"n":20,"c":2,"s":8,"story":["a code model''s solutions pass their unit tests","solution"]}',9);
INSERT INTO "variants" VALUES(10,'b341f3ece750eacec2aa5affcdc6ac3eca0ba8fb672ac7c62bcc80bad3e5e7c7','beta-two-rates','beta-update','check','{"a":3,"b":3,"few":3,"many":28,"fails":2,"story":"chatbots"}',10);
INSERT INTO "variants" VALUES(11,'c0e8b12acf0fe0ba1c5f9f732f379d663f9bb505fa7ae03526eb5b3678621aac','calibration-read-diagram','calibration','check','{"outcome":"Too low","frequency_0":{"fraction":"1/5"},"frequency_1":{"fraction":"3/5"},"frequency_2":{"fraction":"3/5"},"frequency_3":{"fraction":"4/5"},"frequency_4":{"fraction":"3/5"},"asked":0,"records":20,"story":"a code patch will pass its tests"}',11);
INSERT INTO "variants" VALUES(12,'24996fb3fcdd4a23769876b428b849e5f2d7f9b30e09968189fa362aa114daca','calibration-useless-forecaster','calibration','check','{"size":100,"low":{"fraction":"1/5"},"high":{"fraction":"7/10"},"low_error":-0.1,"high_error":-0.1,"story":"a user will accept its suggestion"}',12);
INSERT INTO "variants" VALUES(13,'d5e60d13e3e66a53d09f8d3ac542c16998045720395eb0462701df652c0a0b7f','conformal-interval','conformal','check','{"prediction":5,"n":6,"alpha":0.1,"tenths":[9,15,11,10,27,2],"story":["a server''s latency on a request","requests"]}',13);
INSERT INTO "variants" VALUES(14,'c549c4151c828e6c0746df8f6a35c27df6fd607633e095a190f35d9539df55a3','conformal-procedure','conformal','check','{"n":90,"training":400,"percent":95,"story":"the price of a house"}',14);
INSERT INTO "variants" VALUES(15,'95fcca293c29d9a471c4d7548d02d99a35235ab83b2254b55cd51b24f9602ac7','gp-draw-band','gaussian-process','predict','{"first":0.5,"gap":2,"seen":3.5,"mirrored":true,"left":{"fraction":"-1"},"right":{"fraction":"1/2"},"length_scale":1.2,"noise_sd":0.2,"story":"a reward against a sampling setting"}',15);
INSERT INTO "variants" VALUES(16,'3ab471f27f6938d910467e24f013da58a3b11cdcdd68259f91388b310e96b96f','loo-sketch-held-out','leave-one-out','predict','{"data":345,"log_scale":{"fraction":"3/4"},"story":"predicts a prompt''s difficulty"}',16);
INSERT INTO "variants" VALUES(17,'08604b2e3cb0c97ae1a6ef65434dabef7095fcdf7cd2ba9cd14ee28381fc5477','ridge-map-meets-mle','ridge-map','check','{"mle":4,"variance":4,"count":2,"meets":["wide","no-penalty"],"misses":["excludes","huge-penalty","noisy"],"story":["a model''s gain on a benchmark","its extra training data"]}',17);
INSERT INTO "variants" VALUES(18,'4f38f81c2504649a17fc2afa76b2eabf77332f02f8bb25bd0093c76e6f71f470','ridge-posterior-covariance','ridge-map','check','{"xs":[-1,3,0],"noise":{"fraction":"1/2"},"prior":{"fraction":"4"},"story":"An analyst models the change in sales $y$ against the change in price $x$."}',18);
INSERT INTO "variants" VALUES(19,'0e540c4b50302e94d32e446e0b8f941c03fd9b3f41be6e4761e797b577b76967','ucb-mark-next','bayesian-optimization','predict','{"beta":4,"case":136,"story":"You are tuning a retrieval system''s passage length to maximize a rating of its answers."}',19);
INSERT INTO "variants" VALUES(20,'00d810f8732db5b5231c40f8cc9e5efd5c80d42624432ee4b0a4238c2456e7be','divisors','shares','check','{"half":71}',21);
INSERT INTO "variants" VALUES(21,'b91304bd3ec04bd2c350fdced128682cefd3b24de8fcf586126cdf7546b433cf','add-then-double','sums','check','{"a":86,"b":84}',20);
INSERT INTO "variants" VALUES(22,'facdaccaeebd7fff5e94ce5075abe62f9cf99611e80331cc5cfc1c853b81b92c','add','sums','check','{"a":35,"b":58}',22);
INSERT INTO "variants" VALUES(23,'b9b1a20b2597fde409dcd512be4d918be882a3211dc63e44f187548c1aeb1792','divisors','shares','check','{"half":30}',23);
INSERT INTO "variants" VALUES(24,'ce8e8a78ef4c5e031af6e357f8d4fb849121916ba4e425010606514fe876224a','add','sums','check','{"a":67,"b":58}',24);
INSERT INTO "variants" VALUES(25,'fc0fbc7bdd5cd1acaeec88470ce445eb12bdd355328d422cb80b867b46caee84','add-then-double','sums','check','{"a":36,"b":82}',25);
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
CREATE INDEX ix_terms_log_quiz_id ON terms_log (quiz_id);
CREATE INDEX ix_terms_log_person_id ON terms_log (person_id);
CREATE INDEX ix_terms_log_by_id ON terms_log (by_id);
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('people',5);
INSERT INTO "sqlite_sequence" VALUES('classes',2);
INSERT INTO "sqlite_sequence" VALUES('faults',1);
INSERT INTO "sqlite_sequence" VALUES('snapshots',25);
INSERT INTO "sqlite_sequence" VALUES('variants',25);
INSERT INTO "sqlite_sequence" VALUES('tasks',25);
INSERT INTO "sqlite_sequence" VALUES('responses',26);
INSERT INTO "sqlite_sequence" VALUES('grades',30);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('terms_log',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',4);
COMMIT;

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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','4DU6AQ9J',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','8Z4YDFW6',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "drafts" VALUES(20,'["2590"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "b189210f9311:1", "confidence": "b189210f9311:1"}');
INSERT INTO "drafts" VALUES(21,'["112", "224"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "58bafc6e15c3:1", "1": "58bafc6e15c3:1", "confidence": "58bafc6e15c3:1"}');
INSERT INTO "drafts" VALUES(22,'["2; 3"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "b933e33ff92b:1", "confidence": "b933e33ff92b:1"}');
INSERT INTO "drafts" VALUES(23,'["82"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "af520d453e64:1", "confidence": "af520d453e64:1"}');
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
INSERT INTO "links" VALUES('abf2a947da32f00e3057260541daa63d8b9a007338ab94bff84f77022b356e8f','reset',3,1,'2027-03-03 12:00:00.000000');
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$4+6X/EogBHE9t70Z+9FnwQ$djgeA4VLLd03l0PUjIqf+xIPsJ0xX/WJuLjBcyz/00o','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'1800',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'86',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(48, 72)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'[0.229, 0.514]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'(1 + S)/21',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'0.75',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'It stays the same',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'2/3',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,10,1,1,'15/19',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,10,1,2,'6',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,11,1,0,'8',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,11,1,1,'Too high',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,12,1,0,'(0, 0.125)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,12,1,1,'(0.25, 0.22625)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,13,1,0,'[-inf, inf]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,14,1,0,'Split the cases at random: 400 for training and 42 for calibration; Fit the model to the training cases; Find the absolute error on each calibration case; Let $q$ be the error of rank 39, counting from the smallest; For a new case, report the prediction $\pm\, q$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,15,1,0,'2, 0.29, 1.27',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,16,1,0,'(0.0001, 7.61), (0.000215443, 7.61), (0.000464159, 7.61), (0.001, 7.61), (0.00215443, 7.61), (0.00464159, 7.61), (0.01, 7.61), (0.0215443, 7.61), (0.0464159, 7.61), (0.1, 7.6), (0.215443, 7.59), (0.464159, 7.57), (1, 7.51), (2.15443, 7.4), (4.64159, 7.18), (10, 6.77), (21.5443, 6.14), (46.4159, 5.3), (100, 4.36), (215.443, 3.49), (464.159, 2.9), (1000, 2.74), (2154.43, 3.07), (4641.59, 3.9), (10000, 5.06), (21544.3, 6.18), (46415.9, 7), (100000, 7.49), (215443, 7.75), (464159, 7.88), (1e6, 7.94)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,17,1,0,'A ridge penalty $\lambda$, as $\lambda \to 0$; Prior $\mathcal{N}(4, 4)$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,18,1,0,'[[1, 1], [1, 3.75]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,18,1,1,'[[15/11, -4/11], [-4/11, 4/11]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,19,1,0,'10',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(23,20,1,0,'2590',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(24,21,1,0,'112',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(25,21,1,1,'224',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(26,22,1,0,'2; 3',0,NULL,'2027-03-01 12:00:00.000000');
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
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('4a2620ef3422a5ac74ad7f34ce78695ea63280a8bd2f3ede7de934ba338943e2',4,'2027-08-28 12:00:00.000000');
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
INSERT INTO "snapshots" VALUES(1,'d01d47e9c4a666267eef0feee2c1294211d32f2d36ed72b660d4378e2a25a89a','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 50 + 36?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"86","mistakes":[{"name":"multiplies","value":"1800","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 86.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'df8a7b2dc794ae434272158fda86340da72769455346c3192ebdcd9bccdd5a60','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 341?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"341/3","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"1023","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'0001a1d67c5741b4e6d8912d3fda59af87a5bc4fd744eedff851f2e8cf971e48','{"version":1,"title":"Add, then double","item":{"prompt":"Take 98 and 61.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"159","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"318","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 159 and 318.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(4,'5845df763b057f4b0160e8a651a00be1248d5a90f95ce14795bff32494f0b1ad','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 95 + 52 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"odd","options":["odd","even","neither"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 147.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(5,'f7b7e556f6d69c1ce5d509e6b743e0e9af2f0143ebb2bc9c14c44f8806b46fb5','{"version":1,"title":"Any prior with this mean and this firmness","item":{"prompt":"You need a $\\mathrm{Beta}(a, b)$ prior for the share of patients who respond to a drug. Its mean must be 0.4. It must also be firm\nenough that, even if the first 10 patients all respond, the posterior mean is at most 0.45.\n\nGive any $a$ and $b$ that do both.","parts":[{"name":"answer","prompt":"","answer":{"kind":"satisfying","example":[["a","48"],["b","72"]],"conditions":["a > 0","b > 0","a/(a+b) = 2/5","(a+10)/(a+b+10) <= 9/20"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior-strength","value":{"kind":"satisfying","example":[["a","2/5"],["b","3/5"]],"conditions":["a > 0","b > 0","a/(a+b) = 2/5"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is right, but the prior is too weak. Scale both counts up together.","may_coincide":false},{"name":"swaps-counts","value":{"kind":"satisfying","example":[["a","72"],["b","48"]],"conditions":["a > 0","b > 0","b/(a+b) = 2/5"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is $a/(a+b)$: it is $a$ that counts the successes.","may_coincide":false},{"name":"odds-for-mean","value":{"kind":"satisfying","example":[["a","48"],["b","120"]],"conditions":["a > 0","b > 0","a/b = 2/5"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"$a/b$ is the odds. The mean is $a/(a+b)$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Write $s = a + b$ for the prior''s strength. The mean then fixes $a = 0.4 s$.","The posterior mean is $(a + 10)/(s + 10)$. Find how large $s$ must be, and take any larger value."],"solution":"With strength $s = a + b$, the mean fixes $a = 0.4 s$. After 10 successes you need\n\n$$\\frac{0.4 s + 10}{s + 10} \\le 0.45, \\quad \\text{so} \\quad\ns \\ge \\frac{10 \\times 0.55}{0.05} = 110$$\n\nAny such $s$ will do. For example, $s = 120$ gives $a = 48$ and $b = 72$. The mean says\nwhere a prior sits, and the strength says how many observations it takes to move it.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'51571f5ae79a3d1acaa026a789b9e00ffc3de20ae3fad01fb7587dfba4596c20','{"version":1,"title":"Change your mind","item":{"prompt":"How often does a seed from this packet sprout? You expect about **7 in 10**, and you trust that as much as if you had watched\n10 seeds. The curve shows this belief. You are 90% sure that the true rate lies along the level line.\n\nNow you watch 20 seeds, and **4 of the 20** succeed.\n\nDraw the range that you should now be 90% sure of. A guess is fine.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":0.22934,"high":0.51427,"axis":"x","features":[{"measure":"centre","within":0.05,"weight":2.0,"feedback":""},{"measure":"width","factor":1.4,"weight":1.0,"feedback":""}],"start":[0.450358,0.902253],"axes":{"x":[0.0,1.0,false],"y":[0.0,7.5,false]},"mistakes":[{"name":"ignores-prior","value":[0.0575349,0.342465],"feedback":"That trusts only the new seeds. What you believed before still counts, as much as 10 more.","may_coincide":false},{"name":"ignores-data","value":[0.450358,0.902253],"feedback":"That keeps your old belief, but the 20 new seeds count too.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Pool the 10 imagined seeds with the 20 real ones. What share of them all succeeded?","You know more than you did. Should the range be wider than before, or narrower?"],"solution":"Treat your old belief as 7 successes in 10 seeds, and add what you saw. Your new estimate is\n\n$$\\frac{7 + 4}{10 + 20} \\approx 0.37$$\n\nIt rests on 30 seeds instead of 10, so the range narrows. It was 0.45 to 0.90, and is\nnow 0.23 to 0.51.\n\nThe belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the\nother is a Bayesian update.","figure":{"title":"Which success rates are believable?","x_label":"True success rate","y_label":"How believable","description":"Your belief is a hump, with its middle 90% from 0.45 to 0.90. What you saw is at 0.2.","x_range":[0.0,1.0],"y_range":[0.0,7.5],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Belief before","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,2.46985e-10,1.54893e-08,1.72851e-07,9.51268e-07,3.55359e-06,1.03888e-05,2.56422e-05,5.59134e-05,0.000110902,0.00020412,0.00035362,0.000582711,0.00092066,0.00140335,0.00207389,0.00298318,0.00419035,0.00576319,0.00777843,0.0103219,0.0134887,0.017383,0.0221182,0.027816,0.0346069,0.0426289,0.052027,0.0629526,0.0755623,0.0900169,0.10648,0.125118,0.146094,0.169575,0.19572,0.224686,0.256621,0.291666,0.32995,0.371589,0.416685,0.465321,0.51756,0.573446,0.632996,0.696202,0.763026,0.833402,0.90723,0.984375,1.06467,1.1479,1.23382,1.32214,1.41254,1.50465,1.59804,1.69226,1.78682,1.88117,1.97473,2.06689,2.15699,2.24432,2.32818,2.40781,2.48243,2.55126,2.61348,2.66828,2.71485,2.7524,2.78013,2.79729,2.80316,2.79708,2.77844,2.74671,2.70148,2.64241,2.56932,2.48215,2.38104,2.26629,2.13844,1.99824,1.84673,1.68523,1.5154,1.33923,1.15913,0.977929,0.798903,0.62585,0.463108,0.315608,0.188918,0.0892929,0.0237253,0.0],"faint":false},{"mark":"line","label":"Belief before","x":[0.450358,0.902253],"y":[0.635198,0.635198],"faint":false},{"mark":"rule","label":"What you saw","x":0.2,"y":null}]},"reveal":{"outcome":"You expected 0.7 and saw 0.2. Your new belief lands between the two, nearer to what you saw. It is also narrower, because you know more.","illustration":"beta-update-more-tries","settings":{"tries":20,"fraction":0.2,"a":7,"b":3},"before":{"pairs":[["tries",0]]},"marks":[{"mark":"line","label":"Belief after","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,3.17591e-12,2.70897e-09,1.29879e-07,1.91389e-06,1.47625e-05,7.55525e-05,0.000291144,0.000910994,0.00242999,0.00571215,0.0121166,0.0236013,0.0427774,0.0728932,0.11773,0.18141,0.26812,0.381776,0.525655,0.702028,0.911833,1.15442,1.4274,1.7266,2.04615,2.3787,2.71571,3.0479,3.36562,3.65942,3.92044,4.1409,4.3144,4.43624,4.50356,4.51543,4.47282,4.37846,4.2366,4.05282,3.83362,3.58618,3.31793,3.03631,2.74845,2.46094,2.17961,1.90945,1.65447,1.41773,1.20134,1.00649,0.833595,0.68236,0.551934,0.441025,0.348029,0.271145,0.20848,0.158135,0.118276,0.0871879,0.0633099,0.0452563,0.0318268,0.0220036,0.0149429,0.00995918,0.00650783,0.00416483,0.00260725,0.00159443,0.000951067,0.000552424,0.000311866,0.000170755,9.04572e-05,4.62369e-05,2.27328e-05,1.07121e-05,4.81781e-06,2.05816e-06,8.30417e-07,3.14331e-07,1.1073e-07,3.59521e-08,1.06318e-08,2.82178e-09,6.59786e-10,1.32697e-10,2.2244e-11,2.97806e-12,2.99936e-13,2.08178e-14,8.69222e-16,1.73871e-17,1.08726e-19,8.15146e-23,3.44181e-28,0.0],"faint":false},{"mark":"line","label":"Belief after","x":[0.22934,0.51427],"y":[1.11546,1.11546],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(7,'c9556d4effdd2cfef10b61a9e7bf1ee8078016cfdeaf5e818f4ea5c3908028cc','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 5)$. You will observe 15 answers.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(1 + S)/21","variables":{"S":["0","15"]},"mistakes":[{"name":"ignores-prior","value":"S/15","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(0 + S)/19","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $15 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(1 + S,\\; 20 - S)$. Its counts always add up to 21, so\n\n$$\\text{mean} = \\frac{1 + S}{21}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(8,'a5fc844acf3be2f18a8844e505f0a8ae76cd1f4aed4603aab211a36b392b19b9','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a code model''s solutions pass their unit tests. Each solution succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(4, 1)$. Of 15 solutions, 11 succeed.\n\nWhat is the probability that the next solution succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"3/4","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"11/15","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"4/5","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"7/9","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"15/31","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 11, to the first count and the failures, 4, to the second: the posterior is\n$\\mathrm{Beta}(15, 5)$. The chance of a success is its mean:\n\n$$\\frac{4 + 11}{4 + 1 + 15} = 0.75$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'3d1362dd0ee8e4638c8ae9aa2691d9f7ac28a014ceb291f4fac47e570b0cef41','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 1)$. Of 20 answers, 10 succeed.\n\nA colleague has the same data, but both of their prior counts are 2 times yours:\n$\\mathrm{Beta}(2, 2)$. On moving from your prior to theirs, what happens to the probability\nthat the next answer succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It stays the same","options":["It falls","It stays the same","It rises"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A stronger prior pulls the estimate toward its own mean, but here the estimate is already there.","may_coincide":false},{"name":"prior-pulls-up","value":"It rises","feedback":"A stronger prior pulls the estimate toward its own mean, but here the estimate is already there.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{1}{2}$, is equal to the data''s fraction, $\\frac{1}{2}$.\n\n$$\\text{yours} = \\frac{1 + 10}{1 + 1 + 20} = 0.5$$\n\n$$\\text{theirs} = \\frac{2 + 10}{2 + 2 + 20} = 0.5$$","figure":null,"reveal":{"outcome":"It stays the same. The prior mean, $\\frac{1}{2}$, is equal to the data''s fraction, $\\frac{1}{2}$.","illustration":"beta-update-stronger","settings":{"factor":2,"a":1,"b":1,"n":20,"s":10}}}}');
INSERT INTO "snapshots" VALUES(10,'0222826257d5868ec51a0b498e32a2055b1a5847d5261c71ebacf7416913b244','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two code models are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(1, 3)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $5$ | $5$ |\n| Old | $34$ | $29$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"2/3","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/4","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"15/19","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"29/34","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/4","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"6","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"5","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{1 + 5}{1 + 3 + 5} \\approx 0.6667$$\n\n$$\\text{old} = \\frac{1 + 29}{1 + 3 + 34} \\approx 0.7895$$\n\nThe new model has never failed, but 5 tests are too few to move it far from the prior: $0.667$\nis below $0.789$. After $m$ more passes, it is ahead if\n\n$$\\frac{6 + m}{9 + m} > 0.7895$$\n\nThe two sides are equal at $m = 5.25$, so it takes 6 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'6b4b2dea077c0d90aaecf36954271bc5b36c3c9c3cf018b3beaacfedb07fea7c','{"version":1,"title":"Reading a reliability diagram","item":{"prompt":"A model forecasts the probability that a user will accept its suggestion. Its reliability diagram groups the records by forecast. Each point shows how often the\nevent happened in one group. Every height is a multiple of $0.2$.\n\nLook at the group of 20 records with a forecast of $0.5$.","parts":[{"name":"events","prompt":"In how many of these records did the event happen?","answer":{"kind":"integer","key":"8","mistakes":[{"name":"forecast-for-frequency","value":"10","feedback":"That is how many the forecast promised. The point''s height shows what really happened.","may_coincide":false}]},"weight":"1","carried":null},{"name":"side","prompt":"Was the forecast for this group too high or too low?","answer":{"kind":"choice","key":"Too high","options":["Too high","Too low"],"shuffle":false,"mistakes":[{"name":"swaps-axes","value":"Too low","feedback":"The point is below the diagonal, so the event happened less often than the model said.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Find $0.5$ on the horizontal axis, and read the height of the point above it.","That height is the share of the group''s records in which the event happened."],"solution":"At a forecast of $0.5$, the point''s height is $0.4$. So the event happened in\n$0.4 \\times 20 = 8$ records, where the forecast promised about 10.\n\nThe forecast was too high. A point below the diagonal means a forecast that is too high, and a point\nabove it means one that is too low.","figure":{"title":"Reliability diagram","x_label":"Forecast","y_label":"Observed frequency","description":"The observed frequency is 0.4 at a forecast of 0.1; 0.4 at a forecast of 0.3; 0.4 at a forecast of 0.5; 0.6 at a forecast of 0.7; 0.6 at a forecast of 0.9.","x_range":[0.0,1.0],"y_range":[-0.04,1.04],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Perfect calibration","x":[0.0,1.0],"y":[0.0,1.0],"faint":false},{"mark":"points","label":"The model","x":[0.1,0.3,0.5,0.7,0.9],"y":[0.4,0.4,0.4,0.6,0.6],"highlight":true}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'68313478fb95c7f85a0f374df5db0e34f83087ea1ebaa103c713c5e96afc3b70','{"version":1,"title":"Is a calibrated forecaster a good one?","item":{"prompt":"Two models, A and B, forecast the probability that a user will accept its suggestion. They are tested on the same two\ngroups of records.\n\n| Group | Records | Events | A says | B says |\n| --- | --- | --- | --- | --- |\n| First | $50$ | $15$ | $0.5$ | $0.4$ |\n| Second | $50$ | $35$ | $0.5$ | $0.85$ |\n\nFor a model''s expected calibration error (ECE), records share a bin when it gives them the same forecast.\nIts Brier score is the mean squared difference between forecast and outcome (1 for an event, 0 for none).","parts":[{"name":"ece","prompt":"Give the ECE of A and of B, in that order.","answer":{"kind":"vector","keys":["0","1/8"],"rtol":"1/100","atol":"0","mistakes":[{"name":"splits-equal-forecasts","value":["1/5","1/8"],"feedback":"A gives every record the same forecast, so they all share one bin. Its ECE does not see the two groups.","may_coincide":false},{"name":"error-for-gap","value":["1/2","1/8"],"feedback":"A gives every record the same forecast, so they all share one bin. Compare the forecast with that bin''s frequency, not with each outcome.","may_coincide":false}]},"weight":"1","carried":null},{"name":"brier","prompt":"Give the Brier score of A and of B, in that order.","answer":{"kind":"vector","keys":["1/4","181/800"],"rtol":"1/100","atol":"0","mistakes":[{"name":"frequency-for-outcome","value":["1/25","13/800"],"feedback":"The Brier score compares a forecast with each outcome, 0 or 1, and not with a group''s frequency.","may_coincide":false},{"name":"calibrated-means-perfect","value":["0","181/800"],"feedback":"A is right on average, but it misses every single outcome.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A has one bin, and B has two. The ECE averages the bins'' gaps between forecast and observed frequency.","With a forecast $p$, an event has a squared error of $(1 - p)^2$, and any other record has $p^2$."],"solution":"The event happened in a share $0.5$ of all the records. That is exactly A''s forecast, so A''s ECE\nis 0. B''s two bins are equally large, so its ECE is\n\n$$\\frac{|0.3 - 0.4| + |0.7 - 0.85|}{2} = 0.125$$\n\nA''s Brier score is\n$0.5 \\times 0.5^2 + 0.5 \\times 0.5^2 = 0.25$. B''s\nsquared errors add up to $15 \\times 0.6^2 + 35 \\times 0.4^2 + 35 \\times 0.15^2 + 15 \\times 0.85^2 = 22.625$, so its score is\n\n$$\\frac{22.625}{100} = 0.22625$$\n\nA is perfectly calibrated, and yet useless for telling one record from another. B has the worse ECE but the\nbetter Brier score, because it separates the groups. Never judge a forecaster by calibration alone.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'bbccbf1151bb9f0e2e0a4caa51f6bea0a0c014c831d70d3ab96b01b7a7a0d6c1','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts the score that a rater will give a reply. To calibrate it, you record its absolute residuals on 6 held-out replies, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.1$. The residuals are $0.3$, $0.1$, $0.6$, $1.8$, $0.8$, $1.2$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $4$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"-inf","high":"inf","rtol":"0","atol":"1/100","mistakes":[{"name":"caps-the-rank","value":["11/5","29/5"],"feedback":"A new residual would exceed even the largest known one more often than your miss rate allows.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 7 places among the 6 known ones, so rank $k$ covers it with probability $k / 7$. That must reach $0.9$, so round up:\n\n$$k = \\lceil 7 \\times 0.9 \\rceil = \\lceil 6.3 \\rceil = 7$$\n\nThere are only 6 residuals, so none is wide enough and the interval is the whole line:\n\n$$4 \\pm \\infty = (-\\infty,\\; \\infty)$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'c83c0dd70359f10018687988d41cbc6b9ea8268c38a30fbc21439afbc1f3df9c','{"version":1,"title":"The steps of a split conformal interval","item":{"prompt":"You have 442 labelled cases, and want an interval for the time of a delivery that covers a new\ncase with probability at least 90%, whatever the model.\n\nWhich steps give a split conformal interval, and in what order?","parts":[{"name":"answer","prompt":"","answer":{"kind":"ordering","steps":[["Split the cases at random: 400 for training and 42 for calibration"],["Fit the model to the training cases"],["Find the absolute error on each calibration case"],["Let $q$ be the error of rank 39, counting from the smallest"],["For a new case, report the prediction $\\pm\\, q$"]],"distractors":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 38, counting from the smallest"],"_shown":["Find the absolute error on each calibration case","Fit the model to all the cases","For a new case, report the prediction $\\pm\\, q$","Let $q$ be the error of rank 38, counting from the smallest","Split the cases at random: 400 for training and 42 for calibration","Find the absolute error on each training case","Fit the model to the training cases","Let $q$ be the error of rank 39, counting from the smallest"],"mistakes":[{"name":"calibrates-on-training","value":["Find the absolute error on each training case"],"feedback":"The model has seen those cases, so their errors are too small.","may_coincide":false},{"name":"omits-the-new-case","value":["Let $q$ be the error of rank 38, counting from the smallest"],"feedback":"The new case is ranked too, so the rank comes from $n + 1$.","may_coincide":false},{"name":"fits-on-calibration","value":["Fit the model to all the cases"],"feedback":"Calibration cases must be as unseen by the model as a new case is.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The guarantee needs the model to treat the calibration cases just as it treats a new one.","With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up."],"solution":"Split first, and fit to the training cases alone. The 42 calibration errors and a new case''s error are then\nexchangeable, so the new one is equally likely to have any of the 43 ranks. Errors on cases that the\nmodel was fitted to would be too small.\n\nThe rank is $\\lceil 43 \\times 0.9 \\rceil = 39$, which covers with probability\n$39/43 \\approx 0.9070$. Rank 38 would cover with probability\n$38/43 \\approx 0.8837$, which is too little.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'548a1be3e790cacaf14ebebfc4bc478c5b229cfae8dc3708158ce66b897526e7','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process describes a model''s score against a training setting. Before any data, its grey band of two standard\ndeviations reaches 2 either side of 0. Its length-scale is 1: the curve''s values\nstay alike over about that distance. You then make four observations, each with noise of standard\ndeviation 0.15.\n\nThe line is the new mean. How wide is the band round it now? Draw it at the three places.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[1.0,6.0,7.75],"around":[-5.08431e-07,0.754851,0.639849],"y":[2.0,0.286682,1.27096],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | Setting | Reach |\n| --- | --- | --- |\n| Far away | $1$ | $2.00$ |\n| At an observation | $6$ | $0.29$ |\n| In the gap | $7.75$ | $1.27$ |\n\n\nAt an observation that is a little under twice the noise. In the gap, the observations on both sides still\nhelp. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 6, 6.5, 9, 9.5.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[-2.55218e-09,-6.6715e-09,-1.69122e-08,-4.15573e-08,-9.89317e-08,-2.28024e-07,-5.08431e-07,-1.09558e-06,-2.27848e-06,-4.56541e-06,-8.79282e-06,-1.62241e-05,-2.85418e-05,-4.75169e-05,-7.39333e-05,-0.000105033,-0.000129325,-0.000117115,-4.67179e-06,0.000330167,0.00110272,0.00266673,0.00556763,0.0105969,0.0188356,0.0316691,0.0507538,0.0779139,0.114957,0.163409,0.224185,0.297255,0.381343,0.473757,0.570412,0.666075,0.754851,0.830848,0.888929,0.925414,0.9386,0.928987,0.899162,0.853341,0.796657,0.734336,0.670908,0.609603,0.552053,0.498318,0.447224,0.396924,0.34554,0.291755,0.235223,0.176739,0.118126,0.0619098,0.0108505,-0.0325532,-0.0664792],"faint":false},{"mark":"points","label":"Observations","x":[6.0,6.5,9.0,9.5],"y":[0.75,0.95,0.25,0.05],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1,"noise_sd":0.15,"x":[6.0,6.5,9.0,9.5],"y":[0.75,0.95,0.25,0.04999999999999999]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.00001,-2.00002,-2.00003,-2.00005,-2.00007,-2.00009,-2.00009,-1.99999,-1.99967,-1.99882,-1.99684,-1.99266,-1.98441,-1.9691,-1.94237,-1.89829,-1.82965,-1.72864,-1.58806,-1.403,-1.1726,-0.901617,-0.601346,-0.289646,0.0100544,0.270947,0.468168,0.591718,0.649605,0.63879,0.546939,0.382058,0.169245,-0.0615816,-0.281206,-0.464282,-0.591851,-0.653156,-0.646565,-0.579545,-0.467698,-0.332993,-0.201388,-0.0999058,-0.0514012,-0.0625853,-0.121004,-0.224773,-0.384278,-0.592911,-0.829883],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,1.99999,1.99998,1.99997,1.99995,1.99992,1.99988,1.99983,1.99976,1.99966,1.99948,1.99905,1.998,1.99554,1.9903,1.98004,1.96163,1.93116,1.88447,1.81797,1.72981,1.62097,1.49613,1.36403,1.23716,1.13077,1.0612,1.04153,1.06998,1.12825,1.21204,1.33026,1.47592,1.62908,1.76826,1.87452,1.93295,1.93367,1.87236,1.75067,1.57618,1.36215,1.12684,0.892469,0.683416,0.521848,0.416063,0.357255,0.348592,0.405979,0.527805,0.696924]}]}}}');
INSERT INTO "snapshots" VALUES(16,'2ad6857eb7613339f1e436fa1f828236c0a2e1ea50d0b98aa3648ea4d368d39c','{"version":1,"title":"Sketch the held-out error","item":{"prompt":"A linear model predicts a reply''s rating from 32 features, and is fitted to only 40 simulated\nexamples. A ridge penalty $\\lambda$ shrinks its weights toward 0. The figure shows its error on the examples\nthat it was fitted to.\n\nNow leave each example out in turn, and predict it from the rest. Sketch that **held-out error** across\nthe whole figure. Its shape counts, and where it is lowest, but not its exact height.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"given":0,"y":[7.61437,7.61436,7.61433,7.61427,7.61415,7.61389,7.61332,7.6121,7.60947,7.60381,7.59169,7.56582,7.51121,7.39855,7.17647,6.77445,6.14021,5.30046,4.36261,3.49123,2.89873,2.73563,3.06555,3.89907,5.05735,6.17783,6.99792,7.49072,7.75262,7.88263,7.94495],"features":[{"measure":"height","above":[[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],[0.745446,0.745446,0.745446,0.745446,0.745446,0.745446,0.745446,0.745446,0.745446,0.745447,0.745447,0.74545,0.745464,0.745527,0.7458,0.746908,0.750846,0.76215,0.786881,0.831555,0.916007,1.10081,1.52051,2.38119,3.7621,5.17783,5.99792,6.49072,6.75262,6.88263,6.94495]],"weight":1.0,"feedback":"Unseen examples are harder than fitted ones."},{"measure":"shape","weight":1.0,"feedback":""},{"measure":"dip","factor":10.0,"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0001,1000000.0,true],"y":[0.0,12.0,false]},"mistakes":[{"name":"held-out-follows-training","value":[1.74545,1.74545,1.74545,1.74545,1.74545,1.74545,1.74545,1.74545,1.74545,1.74545,1.74545,1.74545,1.74546,1.74553,1.7458,1.74691,1.75085,1.76215,1.78688,1.83155,1.91601,2.10081,2.52051,3.38119,4.7621,6.35413,7.68441,8.55121,9.03243,9.27658,9.39486],"feedback":"With almost no penalty the model fits the noise. That lowers the training error, but it raises the held-out error.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With almost no penalty, 32 weights can fit the noise in 40 examples. Does that help?","The best penalty gives up a little of the fit to the training examples, but not much."],"solution":"With a tiny penalty the model **overfits**: it follows the noise, and predicts new examples badly. With a\nhuge one it **underfits**: it predicts 0 for everything, and the two errors meet. The best penalty lies\nbetween, about where the training error starts to climb.\n\n\n| Penalty | Training error | Held-out error |\n| --- | --- | --- |\n| $0.0001$ | $0.2$ | $7.6$ |\n| $1000$ | $0.6$ | $2.7$ |\n| $1000000$ | $7.9$ | $7.9$ |","figure":{"title":"Error against the penalty","x_label":"Penalty \u03bb","y_label":"Mean squared error","description":"Training error is level at 0.2, starts to climb near \u03bb = 1e+03, is halfway up near 2.2e+04, and ends at 7.9.","x_range":[0.0001,1000000.0],"y_range":[0.0,12.0],"log_x":true,"log_y":false,"marks":[{"mark":"line","label":"Training error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[0.245446,0.245446,0.245446,0.245446,0.245446,0.245446,0.245446,0.245446,0.245446,0.245447,0.245447,0.24545,0.245464,0.245527,0.2458,0.246908,0.250846,0.26215,0.286881,0.331555,0.416007,0.600814,1.02051,1.88119,3.2621,4.85413,6.18441,7.05121,7.53243,7.77658,7.89486],"faint":false}]},"reveal":{"outcome":"The held-out error falls and then rises. It is lowest near $\\lambda = 1000$, which the training error would never choose.","illustration":null,"settings":{},"marks":[{"mark":"line","label":"Held-out error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[7.61437,7.61436,7.61433,7.61427,7.61415,7.61389,7.61332,7.6121,7.60947,7.60381,7.59169,7.56582,7.51121,7.39855,7.17647,6.77445,6.14021,5.30046,4.36261,3.49123,2.89873,2.73563,3.06555,3.89907,5.05735,6.17783,6.99792,7.49072,7.75262,7.88263,7.94495],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(17,'45407109f2800f15f29a371e8fb6b54ea28423ccbb9cc1b95f1312846351b1f3','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict the change in a reply''s rating, $y$, from the change in its length, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 4. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A ridge penalty $\\lambda$, as $\\lambda \\to 0$","Prior $\\mathcal{N}(4, 4)$"],"options":["A ridge penalty $\\lambda$, as $\\lambda \\to 0$","A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","Prior $\\mathcal{N}(4, 4)$","Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$","A uniform prior from 0 to 3"],"shuffle":true,"mistakes":[{"name":"overlooks-prior-pull","value":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: this does not give the MLE. The MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$: this does not give the MLE. The data lose all their weight, and the MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"A uniform prior from 0 to 3","feedback":"A uniform prior from 0 to 3: this does not give the MLE. The MAP stops at the edge of the range, short of the MLE.","may_coincide":false},{"name":"prior-always-pulls","value":"Prior $\\mathcal{N}(4, 4)$","feedback":"Prior $\\mathcal{N}(4, 4)$: this gives the MLE too. Prior and likelihood peak at the same place.","may_coincide":false},{"name":"prior-always-pulls","value":"A ridge penalty $\\lambda$, as $\\lambda \\to 0$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to 0$: this gives the MLE too. Only the squared error is left.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- Prior $\\mathcal{N}(4, 4)$: **yes**. Prior and likelihood peak at the same place.\n- A ridge penalty $\\lambda$, as $\\lambda \\to 0$: **yes**. Only the squared error is left.\n- A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: **no**. The MAP goes to 0.\n- Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$: **no**. The data lose all their weight, and the MAP goes to 0.\n- A uniform prior from 0 to 3: **no**. The MAP stops at the edge of the range, short of the MLE.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'f38d4e1142290fed972764cd692249b8d020b9340c3887fa6166086e8e48f83d','{"version":1,"title":"The posterior covariance of an intercept and a slope","item":{"prompt":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point. The model is $y = a + bx$ plus normal noise of variance 4. Before any\ndata, $a$ and $b$ are independent and normal, each with mean 0 and variance 4.\n\nOne $y$ is then observed at each of $x = -1$, $2$ and $3$. Take the coefficients in the\norder $(a, b)$.","parts":[{"name":"precision","prompt":"What is their posterior precision matrix?","answer":{"kind":"matrix","rows":[["1","1"],["1","15/4"]],"by_entry":true,"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":[["3/4","1"],["1","7/2"]],"feedback":"The prior adds its precision too.","may_coincide":false},{"name":"variance-for-precision","value":[["19/4","1"],["1","15/2"]],"feedback":"The diagonal gains the prior''s precision, which is 1 over its variance.","may_coincide":false},{"name":"ignores-noise","value":[["13/4","4"],["4","57/4"]],"feedback":"Noisier data add less precision.","may_coincide":false}]},"weight":"1","carried":null},{"name":"covariance","prompt":"What is their posterior covariance matrix?","answer":{"kind":"matrix","rows":[["15/11","-4/11"],["-4/11","4/11"]],"by_entry":false,"rtol":"1/100","atol":"0","mistakes":[{"name":"inverts-each-entry","value":[["1","1"],["1","4/15"]],"feedback":"A matrix is not inverted entry by entry.","may_coincide":false},{"name":"keeps-off-diagonal-sign","value":[["15/11","4/11"],["4/11","4/11"]],"feedback":"In the inverse of a $2 \\times 2$ matrix, the entries off the diagonal change sign.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Precisions add. The data''s is $X^\\top X / \\sigma^2$, where each row of $X$ is $(1, x)$.","The prior''s precision is diagonal. The covariance is the inverse of the sum."],"solution":"Each row of $X$ is $(1, x)$, so $X^\\top X$ holds $n$, $\\sum x$ and $\\sum x^2$. The precision is the data''s\nplus the prior''s:\n\n$$\\frac{1}{4} \\begin{pmatrix}3 & 4 \\\\ 4 & 14\\end{pmatrix} + \\frac{1}{4} I = \\begin{pmatrix}1 & 1 \\\\ 1 & 3.75\\end{pmatrix}$$\n\nIts determinant is $\\frac{11}{4}$, and its inverse is the covariance:\n\n$$\\frac{4}{11} \\begin{pmatrix}3.75 & -1 \\\\ -1 & 1\\end{pmatrix} \\approx \\begin{pmatrix}1.364 & -0.3636 \\\\ -0.3636 & 0.3636\\end{pmatrix}$$\n\nNo $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of\nthe $x$ values is above 0, so a steeper line needs a\nlower intercept, and the covariance of $a$ and $b$ is\nnegative.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'6686119e877bbf465ea3596fbcf10f201d9a7c3a7bcb39d61e8efbad04fa72aa','{"version":1,"title":"Mark the next trial","item":{"prompt":"You are tuning the data mix for a fine-tuning run to maximize its gain on a benchmark. The figure shows your trials so far. The line is the result that a Gaussian process\nexpects at each setting, and the band reaches one standard deviation (sd) either side.\n\nThe upper confidence bound rule tries next the setting with the highest score. With $\\beta = 4$, the\nscore is the mean plus $\\sqrt{\\beta} = 2$ standard deviations. Mark the setting that it tries.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":10.0,"among":[],"axis":"x","features":[{"measure":"score","share":0.9,"of":[[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],[-0.379804,-0.145004,0.0956034,0.31826,0.516346,0.684619,0.819241,0.917975,0.980379,1.00823,1.01971,1.12037,1.2024,1.24545,1.24568,1.20171,1.11414,0.985504,0.82005,0.623758,0.420103,0.406598,0.432175,0.478732,0.543407,0.622894,0.713401,0.81084,0.911046,1.00995,1.10375,1.18898,1.26261,1.32207,1.36525,1.39052,1.39671,1.38316,1.3497,1.2967,1.22511,1.13652,1.03314,0.917792,0.793895,0.665341,0.536368,0.411384,0.294787,0.191021,0.120024,0.22487,0.320955,0.388721,0.426163,0.433043,0.410667,0.361829,0.290739,0.203269,0.119914,0.12425,0.129998,0.119445,0.0901021,0.0415359,-0.025031,-0.10682,-0.199599,-0.29748,-0.379906,-0.35841,-0.315201,-0.270191,-0.229459,-0.198151,-0.180625,-0.180251,-0.199209,-0.238101,-0.28002,-0.142391,0.0292325,0.213041,0.403154,0.594198,0.78127,0.9601,1.12719,1.27991,1.41649,1.53606,1.63848,1.72433,1.79467,1.85099,1.89499,1.9285,1.95333,1.97116,1.98355]],"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0,10.0,false],"y":[-2.0,4.5,false]},"mistakes":[{"name":"takes-best-mean","value":1.2,"feedback":"The mean is high there, but the band is narrow, so the bonus for exploring is small.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A setting can score well by being promising, by being unknown, or by some of each.","Picture the band 2 times as wide. Where is its upper edge highest?"],"solution":"The score is the upper edge of a band 2 times as wide as the one shown. Here is its highest point,\nand then the setting with the highest mean.\n\n\n| Setting | Mean | Sd | Score |\n| --- | --- | --- | --- |\n| $10$ | $0.01$ | $0.98$ | $1.98$ |\n| $1.2$ | $1.05$ | $0.07$ | $1.20$ |","figure":{"title":"What the trials so far suggest","x_label":"Setting x","y_label":"Result","description":"The mean and its standard deviation at each x. 0: -0.4 \u00b1 0.0; 0.5: 0.4 \u00b1 0.1; 1: 1.0 \u00b1 0.0; 1.5: 0.9 \u00b1 0.1; 2: 0.4 \u00b1 0.0; 2.5: -0.1 \u00b1 0.4; 3: -0.3 \u00b1 0.7; 3.5: -0.3 \u00b1 0.8; 4: -0.2 \u00b1 0.7; 4.5: 0.0 \u00b1 0.4; 5: 0.1 \u00b1 0.0; 5.5: 0.2 \u00b1 0.1; 6: 0.1 \u00b1 0.0; 6.5: -0.2 \u00b1 0.1; 7: -0.4 \u00b1 0.0; 7.5: -0.4 \u00b1 0.1; 8: -0.3 \u00b1 0.0; 8.5: -0.1 \u00b1 0.4; 9: 0.0 \u00b1 0.7; 9.5: 0.0 \u00b1 0.9; 10: 0.0 \u00b1 1.0.","x_range":[0.0,10.0],"y_range":[-2.0,4.5],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"low":[-0.409801,-0.301125,-0.178365,-0.036877,0.118676,0.282568,0.44841,0.609458,0.75893,0.890144,0.989718,1.00229,0.980989,0.937012,0.874995,0.799862,0.716734,0.630669,0.546378,0.467847,0.390106,0.220641,0.0404463,-0.13694,-0.306684,-0.464859,-0.608387,-0.735055,-0.843479,-0.933029,-1.00371,-1.05605,-1.09088,-1.1093,-1.11242,-1.10137,-1.07713,-1.0406,-0.992508,-0.933531,-0.864327,-0.785632,-0.698353,-0.603653,-0.503018,-0.398295,-0.291704,-0.185798,-0.0834216,0.0122563,0.0900269,0.0768646,0.0633968,0.0576316,0.0588101,0.0654131,0.0753937,0.0863172,0.0954942,0.0999362,0.0899192,0.0247672,-0.0507048,-0.125462,-0.195676,-0.258261,-0.310819,-0.351745,-0.380322,-0.396977,-0.409901,-0.461768,-0.510508,-0.545813,-0.564898,-0.566005,-0.548254,-0.511648,-0.457062,-0.386313,-0.310017,-0.321555,-0.350083,-0.386395,-0.428966,-0.476207,-0.526444,-0.578005,-0.629321,-0.679003,-0.725906,-0.769156,-0.808164,-0.842617,-0.872446,-0.89779,-0.918942,-0.936306,-0.950346,-0.961547,-0.970378],"high":[-0.389803,-0.197044,0.00428055,0.199881,0.383789,0.550602,0.69563,0.815136,0.906563,0.968869,1.00971,1.08101,1.1286,1.14263,1.12212,1.06776,0.981671,0.867226,0.728826,0.571788,0.410104,0.344613,0.301599,0.273508,0.260043,0.26031,0.272805,0.295542,0.326204,0.362292,0.401261,0.440637,0.478111,0.511612,0.539357,0.559888,0.572097,0.575243,0.568964,0.553287,0.528633,0.495805,0.455975,0.410643,0.361591,0.310795,0.260344,0.212323,0.168718,0.131433,0.110025,0.175535,0.235102,0.278358,0.303712,0.3105,0.298909,0.269991,0.225657,0.168825,0.109916,0.0910889,0.0697637,0.0378092,-0.00515725,-0.0583964,-0.120294,-0.188461,-0.25984,-0.330646,-0.389904,-0.392863,-0.380303,-0.362065,-0.341272,-0.320769,-0.303168,-0.290717,-0.28516,-0.287505,-0.290019,-0.202112,-0.097206,0.0132289,0.125781,0.237396,0.345365,0.447398,0.541687,0.626936,0.70236,0.767653,0.822935,0.868678,0.905631,0.934729,0.957015,0.973568,0.985436,0.993594,0.998908]},{"mark":"line","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[-0.399802,-0.249084,-0.0870423,0.081502,0.251233,0.416585,0.57202,0.712297,0.832747,0.929507,0.999716,1.04165,1.05479,1.03982,0.998558,0.93381,0.849203,0.748948,0.637602,0.519817,0.400105,0.282627,0.171023,0.0682841,-0.0233206,-0.102274,-0.167791,-0.219756,-0.258637,-0.285368,-0.301227,-0.307704,-0.306387,-0.298843,-0.286533,-0.27074,-0.252519,-0.232678,-0.211772,-0.190122,-0.167847,-0.144914,-0.121189,-0.0965048,-0.0707135,-0.0437501,-0.0156798,0.0132626,0.042648,0.0718444,0.100026,0.1262,0.149249,0.167995,0.181261,0.187956,0.187152,0.178154,0.160576,0.13438,0.0999175,0.0579281,0.00952947,-0.0438265,-0.100417,-0.158329,-0.215557,-0.270103,-0.320081,-0.363811,-0.399902,-0.427315,-0.445405,-0.453939,-0.453085,-0.443387,-0.425711,-0.401183,-0.371111,-0.336909,-0.300018,-0.261834,-0.223645,-0.186583,-0.151593,-0.119405,-0.0905392,-0.0653032,-0.0438167,-0.0260335,-0.0117728,-0.000751064,0.00738545,0.0130306,0.0165922,0.0184695,0.0190367,0.018631,0.0175451,0.0160239,0.0142651],"faint":false},{"mark":"points","label":"Trials","x":[0.0,1.0,2.0,5.0,6.0,7.0,8.0],"y":[-0.4,1.0,0.4,0.1,0.1,-0.4,-0.3],"highlight":false}]},"reveal":{"outcome":"It tries $x = 10$. The mean is lower there, but the bonus for doubt is large.","illustration":"bayesian-optimization-next","settings":{"beta":4,"x":[0.0,1.0,2.0,5.0,6.0,7.0,8.0],"y":[-0.4,1.0,0.4,0.1,0.1,-0.4,-0.3]},"marks":[{"mark":"line","label":"Score","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[-0.379804,-0.145004,0.0956034,0.31826,0.516346,0.684619,0.819241,0.917975,0.980379,1.00823,1.01971,1.12037,1.2024,1.24545,1.24568,1.20171,1.11414,0.985504,0.82005,0.623758,0.420103,0.406598,0.432175,0.478732,0.543407,0.622894,0.713401,0.81084,0.911046,1.00995,1.10375,1.18898,1.26261,1.32207,1.36525,1.39052,1.39671,1.38316,1.3497,1.2967,1.22511,1.13652,1.03314,0.917792,0.793895,0.665341,0.536368,0.411384,0.294787,0.191021,0.120024,0.22487,0.320955,0.388721,0.426163,0.433043,0.410667,0.361829,0.290739,0.203269,0.119914,0.12425,0.129998,0.119445,0.0901021,0.0415359,-0.025031,-0.10682,-0.199599,-0.29748,-0.379906,-0.35841,-0.315201,-0.270191,-0.229459,-0.198151,-0.180625,-0.180251,-0.199209,-0.238101,-0.28002,-0.142391,0.0292325,0.213041,0.403154,0.594198,0.78127,0.9601,1.12719,1.27991,1.41649,1.53606,1.63848,1.72433,1.79467,1.85099,1.89499,1.9285,1.95333,1.97116,1.98355],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(20,'7d50a9bd176b46ea4bfcd7c99eb75fce8723b177c47f5f6c0c9f67e9d39c8701','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 37 + 70?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"107","mistakes":[{"name":"multiplies","value":"2590","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 107.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'b71ddd1db4e1f8c41b40fb1ead3cb615ca1f26520876a2ed44d83e64a3c47987','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 66?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2","3"],"options":["2","7","5","3"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'f3552868d5b068f28210b56ed941301d8b08c0a07396fbaf4e4f60d17dfc917e','{"version":1,"title":"Add, then double","item":{"prompt":"Take 17 and 95.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"112","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"224","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 112 and 224.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(23,'07ad217b1c3e4a4da5e56c78e6012f91aa495a16aa29c14e9c1b6f8ad1ece98e','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 45 + 37?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"82","mistakes":[{"name":"multiplies","value":"1665","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 82.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(24,'9bdfd8ceef1aaed105f6e3e9f3089503ff6d58674dd25f2741e658c5c8fbb9c5','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 82?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["3","5","2","7"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(25,'dc835b5d9bbe33802e14f08db8f1f31850640f954a89236dc585a1a5f34645b5','{"version":1,"title":"Add, then double","item":{"prompt":"Take 85 and 92.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"177","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"354","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 177 and 354.","figure":null,"reveal":null}}');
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
INSERT INTO "tasks" VALUES(3,3,4,1,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(4,3,3,1,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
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
INSERT INTO "tasks" VALUES(23,3,25,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(24,3,23,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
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
INSERT INTO "variants" VALUES(1,'5ebb73ee04d97bcfadee69812229bbe18c06a22b4b465fe33ee27f76522288bf','add','sums','check','{"a":50,"b":36}',1);
INSERT INTO "variants" VALUES(2,'8a80d26aee5f9a1fd4036a75ce9d762ad3ae4ac0a053b943b70331fa07730052','third','shares','check','{"n":341}',2);
INSERT INTO "variants" VALUES(3,'67191b57df1a8da4a501065e8f6ba8bf187c9f40f362f7bb5a93b00b409f5be4','add-then-double','sums','check','{"a":98,"b":61}',3);
INSERT INTO "variants" VALUES(4,'fe03785f985e300377c5e8664e101815a72cae4f2b6ab2e29681a0bb1073c162','sum-parity','sums','predict','{"a":95,"b":52}',4);
INSERT INTO "variants" VALUES(5,'99c61f1ff2dff94550f584fb8242dcd2580efdf9f06fd823c579188a310b31eb','beta-design-a-prior','beta-update','check','{"mean":{"fraction":"2/5"},"run":10,"rise":{"fraction":"1/20"},"story":["the share of patients who respond to a drug","patients","respond"]}',5);
INSERT INTO "variants" VALUES(6,'fe02b7590aa141a42285ba6a353a0f25fc09437122a35d42fbf6008abbed9f89','beta-draw-belief','beta-update','predict','{"worth":10,"tries":20,"tenths_expected":7,"tenths_seen":2,"story":["does a seed from this packet sprout","seeds"]}',6);
INSERT INTO "variants" VALUES(7,'46b9fbd1761deabdb96760c6255448a29e6e02fac484f33ec2386de97c447307','beta-mean-formula','beta-update','check','{"a":1,"b":5,"n":15,"story":["a chatbot answers support questions correctly","answer"]}',7);
INSERT INTO "variants" VALUES(8,'962db6fbae39f61f55dc39a505154fb9b953d072469e40fd8e8decfa44fe8976','beta-next-success','beta-update','check','{"a":4,"b":1,"n":15,"s":11,"story":["a code model''s solutions pass their unit tests","solution"]}',8);
INSERT INTO "variants" VALUES(9,'f74e263472e9e203279a497b076c0c8ca2103f76c80bcbea244801a15aea3546','beta-stronger-prior','beta-update','predict','{"outcome":"It stays the same","a":1,"b":1,"n":20,"c":2,"s":10,"story":["a chatbot answers support questions correctly","answer"]}',9);
INSERT INTO "variants" VALUES(10,'f10870b267e4870596765e4e148ca8c11d3d80701b58ae2d3851571d7259386d','beta-two-rates','beta-update','check','{"a":1,"b":3,"few":5,"many":34,"fails":5,"story":"code models"}',10);
INSERT INTO "variants" VALUES(11,'eece5fe888c00bfb882b2545a53ee01bc522304ec2c607c54e166392032ebfb4','calibration-read-diagram','calibration','check','{"outcome":"Too high","frequency_0":{"fraction":"2/5"},"frequency_1":{"fraction":"2/5"},"frequency_2":{"fraction":"2/5"},"frequency_3":{"fraction":"3/5"},"frequency_4":{"fraction":"3/5"},"asked":2,"records":20,"story":"a user will accept its suggestion"}',11);
INSERT INTO "variants" VALUES(12,'da4ab53adca14efce8775c7c61cec27b51fe0f3e95fd5c726d32fe11d7e5caca','calibration-useless-forecaster','calibration','check','{"size":50,"low":{"fraction":"3/10"},"high":{"fraction":"7/10"},"low_error":0.1,"high_error":0.15,"story":"a user will accept its suggestion"}',12);
INSERT INTO "variants" VALUES(13,'8066736824b0fe315542250a1d17564e67dfe978f92e8696837bac22d411720b','conformal-interval','conformal','check','{"prediction":4,"n":6,"alpha":0.1,"tenths":[3,1,6,18,8,12],"story":["the score that a rater will give a reply","replies"]}',13);
INSERT INTO "variants" VALUES(14,'34e23dd78674c5e7ce2f4f6d4dab1353e1a2e1fe3e8cbe67e36a8b7860ca57ce','conformal-procedure','conformal','check','{"n":42,"training":400,"percent":90,"story":"the time of a delivery"}',14);
INSERT INTO "variants" VALUES(15,'521189cd6d93e3156bc83e3edda50a8b1b5f451e45e7d8f9d132255f72a16f7e','gp-draw-band','gaussian-process','predict','{"first":0.5,"gap":2.5,"seen":4.0,"mirrored":true,"left":{"fraction":"3/4"},"right":{"fraction":"1/4"},"length_scale":1,"noise_sd":0.15,"story":"a model''s score against a training setting"}',15);
INSERT INTO "variants" VALUES(16,'1173274a3de3ba152b8b726352ca38e74762b59dec172e904df47f07d2e9d3b9','loo-sketch-held-out','leave-one-out','predict','{"data":59,"log_scale":{"fraction":"1"},"story":"predicts a reply''s rating"}',16);
INSERT INTO "variants" VALUES(17,'f3e491d1abd30cfb6e0e8900d71ea3045b31489564cc945cbccddd7be75c9ade','ridge-map-meets-mle','ridge-map','check','{"mle":4,"variance":4,"count":2,"meets":["agrees","no-penalty"],"misses":["huge-penalty","noisy","excludes"],"story":["the change in a reply''s rating","the change in its length"]}',17);
INSERT INTO "variants" VALUES(18,'35d8b24c4bdc744a6cbb0371a675d5b9cd340856473b943a1d1eace3d6a8f705','ridge-posterior-covariance','ridge-map','check','{"xs":[3,2,-1],"noise":{"fraction":"4"},"prior":{"fraction":"4"},"story":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point."}',18);
INSERT INTO "variants" VALUES(19,'563a9156b44deb6c47579e54f931995bef75ebeacd1deeefdda520b02e00ede6','ucb-mark-next','bayesian-optimization','predict','{"beta":4,"case":34,"story":"You are tuning the data mix for a fine-tuning run to maximize its gain on a benchmark."}',19);
INSERT INTO "variants" VALUES(20,'73a786e52b320799c52cd32db48d7048c90c02d4bff51f4456fb32bc3a66afcd','add-then-double','sums','check','{"a":17,"b":95}',22);
INSERT INTO "variants" VALUES(21,'b4d0d36970363876f852750538165f8caa34719bfc8718c2f6dd56ba3c971260','add','sums','check','{"a":37,"b":70}',20);
INSERT INTO "variants" VALUES(22,'e43b5c2dc0cc3f4dbc0ba6c17d46b197203d6150737285457473cd0b19b76eb8','divisors','shares','check','{"half":33}',21);
INSERT INTO "variants" VALUES(23,'5021a228e61f1870f84a4c913dd615c206182c7916fe14384cc6e971f44cb218','add-then-double','sums','check','{"a":85,"b":92}',25);
INSERT INTO "variants" VALUES(24,'771dc18229ac394e1e10644e2eb01a02b347f05c2ba4f18dc79af2ba2b948457','divisors','shares','check','{"half":41}',24);
INSERT INTO "variants" VALUES(25,'e93e37cdc9fac462fa762ab965c612d8516e5042d25d921407eead71fc9e8700','add','sums','check','{"a":45,"b":37}',23);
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
